<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Text</name>
    <message>
        <source>Its compressed data is damaged or cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MB for a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpacked, it is larger than the limit of %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level has more than the limit of %1 million cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has more than the limit of %1 blocks or items.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is larger than the limit of %1 megapixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is nested deeper than the limit of %1 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds more than the limit of %1 separate values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a picture that Stowpix can open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send this card as a file: it does not survive resizing or recompression.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This card survives recompression, small previews and screenshots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This card survives recompression and screenshots, but not the smallest previews.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This card survives light recompression, but not every site. A file is safest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card could not be read back, so it was not made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture holds no creation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This card is too small or too damaged to read. Ask for the full-size picture, or for the code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send as a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop this picture into Stowpix to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This card only works as the original file. Ask for it to be sent as a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its code did not read back as the same creation, so none was made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code has been altered. Ask for it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code is cut short, or has lost or gained characters. Copy all of it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its content is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A newer version made this: update Stowpix to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder holds no creation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a picture, Unicode text or a game file that Stowpix knows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not in a game format that Stowpix knows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text holds no code and no level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds no creation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be saved as %1. Its formats are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>With %n heads, legs, tails and wings, this dog is likely to slow the game down.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This dog&apos;s genes are irregular. It may be a true oddity, or its code may have been cut or altered on the way: the game&apos;s codes cannot show which.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n heads</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n legs</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tails</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Base</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metallic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gloss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upper length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mouth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ears</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Voice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ordinary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Density</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Age</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time at this age</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extra life from birth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extra life earned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Personality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>early format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>looks unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This code is from before Wobbledogs was released. The game no longer reads it, and what its genes mean is not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carried genes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Front legs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back legs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Body, tails and wings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heads and legs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nose, ears and horns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gene version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dogs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds no Wobbledogs code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>puppy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>juvenile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>teen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>young adult</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>adult</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ancient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ageless</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>round eyes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>double eyes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spider eyes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hex eyes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slim eyes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>puck eyes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mitosis eyes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lidded eyes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>oblong eyes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>concerned eyes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>triangle eyes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>square eyes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lashed eyes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spiral eyes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pupilless eyes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keyhole eyes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grinning mouth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gaping mouth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>diamond mouth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wiseguy mouth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wobbly mouth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>boomerang mouth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>smug mouth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>toothy mouth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>panting mouth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blank mouth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cheeky mouth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>simple mouth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pointed mouth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>round nose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wide nose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>square nose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pug nose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mallow nose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wedge nose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>greyhound nose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bulb nose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>half-mallow nose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shepherd ears</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tilted ears</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blunt ears</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>capsule ears</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>twisted ears</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bulbous ears</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cross ears</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bent ears</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>conical ears</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wavy ears</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arced tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>curly tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stiff tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nub tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flowy tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>upright tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>whip tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fancy tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bun tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>feral tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>three-pronged tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bulbous tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>paddle tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>plume tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bat wings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>insect wings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>paradise wings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>angel wings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vulture wings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nub horns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>thick horns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>thin horns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>curled horns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>splotches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stripes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>repeating pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>white</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>brown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>orange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yellow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turquoise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>purple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>social</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>aloof</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>energetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lazy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gluttonous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>picky</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>polite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>peaceful</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>antagonistic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unpettable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>quiet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>high voice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>low voice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hoarse voice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>missing leg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>triangle eye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>missing wing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>evil wing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>feather</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>horn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>centre horn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>curled horn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nub horn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>thick horn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>thin horn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stripe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>curled tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>limp tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flat tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rounded tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>repeated tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>thin tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>solid tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>small pupil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>eyelid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>oblong eye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>extra pupil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>long eye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>horizontal eye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>missing pupil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>decorative eye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>eyelash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spiral eye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>geometric eye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stretched nose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flat nose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>repeated nose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>filled ear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>floppy ear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sharp ear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>conical ear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uneven ear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tooth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>missing tooth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>V mouth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>open mouth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cheek</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cut-off mouth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wiggly mouth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wobbledogs code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Wobbledogs code was cut short or altered. Chat programs can hide some of its characters: ask for it again between backticks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds too many damaged Wobbledogs codes to search. Try a part of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Wobbledogs code cannot hold the emoji in this dog&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Construct tilemap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LDtk project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A level needs a picture and a size of at least one cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds no rows of tile numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a cell with no number. Write -1 for an empty cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not Unicode text. Save it as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixel map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture has lost its transparency, which held every fourth tile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds no rows of tiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tweet tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not begin with the level&apos;s width.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Character %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not in the format “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hexagonal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Style</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n boxes</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n levels</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n layers</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n objects</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Kinds of tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n kinds of tile</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The level refers to files that do not travel with it: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tilesets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n tiles</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is stored as “%2”, which Stowpix does not know.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has packed cells that are damaged or cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These parts have no place in the format and are left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds names or characters that XML does not allow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiled JSON map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objects and pictures are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Properties and settings are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no layer of tiles to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer “%1” is left out, as it lies on another grid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The characters become tiles, counted from 0: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layers are merged: each cell keeps its topmost visible tile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tilesets and the shape of the cells are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles lose flips or turns that the format cannot hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tile in row %1, column %2 does not fit: this format holds tiles 0 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no valid width and height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds more cells than its size of %2 × %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is cut short: its size is %2 × %3, but its cells end after %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds “%2”, which is not a tile number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not hold a level in the format that it claims.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The schema has no field for: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1 characters, it is past the datastore&apos;s limit of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The schema has no such item.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing or not valid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds a character that is not printable ASCII.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is longer than the schema allows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2, but its field holds r, g and b as whole numbers from 0 to 255.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2, which the schema does not list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2, but its field holds %3 to %4 in steps of %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plot is a list of one or more items.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Item %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The schema: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 have the same id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot (JSON)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Datastore string</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game&apos;s table of items, for datastore strings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n items</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Other blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RawTech cannot hold skins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RawTech cannot hold control schemes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These blocks have no known id and are kept by name: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n blocks</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width, height, length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corporations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Creator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Control schemes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs these blocks from mods: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs these skins from mods: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a mod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The blueprint is damaged or cut short at block %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vehicle “%1”: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vehicle has no blocks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds no TerraTech snapshot. Ask for the original PNG file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snapshot was cropped or painted over. Ask for the original PNG file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TerraTech snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block %1 has neither a name nor an id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block %1 needs a position with x, y and z, each within a million cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block %1 needs a rotation from 0 to 23.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vehicle holds data that Stowpix never shares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already has a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>boolean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>quaternion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>World save (JSON)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>World</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n days</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>World stats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game stats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk is full. The library is as it was before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library %1 cannot be used: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a Stowpix library, or is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is the library itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not in the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A newer version made this library: update Stowpix to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not XML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON is cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON is broken at line %1, column %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The XML is cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The XML is broken at line %1, column %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The XML defines its own entities or rules, which is not allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sent a picture that is not the one that was posted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>App password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make an app password in Bluesky, under Settings, Privacy and security. Stowpix does not keep it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not an app password of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensitive content</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That link leads to a web page. Copy the address of the picture itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To stay under %1 the card goes as a JPEG, which Stowpix reads but the game does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This creation does not fit in a picture of %1, the most that this server takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Stowpix card of “%1”: %2. The creation itself is hidden in the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The text is longer than the limit of %n characters.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The description is longer than the limit of %n characters.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be reached. Check the address and your internet connection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refused, saying “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has nothing at that address. It may have expired or been deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not show that to visitors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answered with error %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gave an answer that Stowpix does not understand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has had too many requests. Try again at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is inside a private network, which Stowpix never contacts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sent more than the limit of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 took too long to answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection to %1 is not secure, so nothing was sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection to %1 broke off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the whole handle, such as @name@mastodon.social.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Public</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlisted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Followers only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only those mentioned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your browser will open, and your server will ask whether to let Stowpix in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can close this page and go back to Stowpix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stowpix was not given access in the browser.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no player called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That post has been deleted, or is hidden from you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stowpix only opens addresses that begin with https://.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>STOWPIX_LOOPBACK is set, so %1 was not contacted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not signed in. Sign in again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in to %1 first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X does not let other apps read its posts. Drag or save the picture instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this account.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in first, with this handle or server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an account with --account, or a network with --network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open this address in a browser on this computer:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The damaged library has been moved to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added: %1. Already there: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the whole library to this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the backups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back up the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to a backup: the latest, or the one named.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add what an exported library holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print one JSON object a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also list every trait, part or entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describe each creation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the game formats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the input as this format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no format “%1”. The formats are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the library in this folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no library in “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“stowpix-cli restore” brings back a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give more digits of the id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say where to write, with -o.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Store creations in the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only those with these words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only those of this kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only those with this tag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only favourites.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the trash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the shorter spelling, for posts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write game files into this folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write this format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get codes, cards or game files from the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to favourites</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove from favourites</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take out of the trash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change names, notes, tags and favourites.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move creations to the trash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete what is in the trash, for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An INPUT is a file, a folder, or - for standard input. Add --help to a command for its options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write, or a folder for many creations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The input holds %n creations, so OUT must be a folder.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Print a link that Stowpix opens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the code in a link to this page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print one code a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this picture instead of the portrait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the same picture with nothing hidden in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write this format, whatever OUT is called.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a file in a game&apos;s format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no keychain to keep the sign-in. Give --sign-in to post or pull instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A post takes exactly one creation, so nothing was posted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was posted. Open that address, and attach the picture from “stowpix-cli card”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may have been posted. To try again without posting twice, add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--pages takes a number above zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has a content warning. Add --sensitive to take it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The feed goes on. Raise --pages to read more of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in to a network. A password is read from standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign out of an account.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the accounts that are signed in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description of the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who can see it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the code out of the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish a post that was cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Post a creation&apos;s card, and print the post&apos;s address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read at most this many pages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also take posts with a content warning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Store the creations in a feed, or behind a link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one place: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is of type %2, not %3. Numbers take a decimal point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value to store, or for get to fall back on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The day that it belongs to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The object whose entry it is. Without one, KEY names a stat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write this file, and leave FILE as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get or set a value in a world save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare Two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Facts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show only what differs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pasted or dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an Earlier Version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags, parted by commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note, which stays in your library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a creation to see it and share it</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n creations</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>As it was until %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scroll to zoom, drag to move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search names, tags, notes and parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oldest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size of the tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your dogs, vehicles and levels live here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy a code or a card anywhere, then press %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag files, folders or pictures onto this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Browse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press %1 to look through a folder and pick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing here matches your search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In your gallery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Creations in the folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Include subfolders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking at file %1 of %2…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is already there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Added %n creations.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n were already there.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You copied “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You copied %n creations.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard holds no text, picture or file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose, paste or drop a picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n creations arrived in a watched folder.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” was saved again. Its earlier version is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” arrived in a watched folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watched folders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>watched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>polled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refused Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Cards Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop Watching</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Moved %n creations to the trash.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Restored %n creations.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n creations to the favourites.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n creations out of the favourites.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Renamed %n creations.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed the note of %n creations.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Changed the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Changed the tags of %n creations.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Delete %n creations for good? This cannot be undone.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Delete everything in the trash for good? This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name, to be followed by a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stowpix libraries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back Up Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stowpix backs up your library by itself. Restoring a backup first backs up what you have now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library is backed up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restored the backup of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore the backup of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library was damaged. It has been set aside in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is no longer in the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share game creations as short codes and sturdy picture cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch this folder, and export cards into it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files, folders, codes or links to add.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview of the card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the Portrait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a screenshot on the card instead of the portrait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to frame the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spelling of the code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dense</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More ways to share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too long to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n characters.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The dense code fits more sites.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share the card where it does not fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Copied %n codes.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Copied it as its game reads it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is too many to drag. Use “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Saved %n files.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Send to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Browse a Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level from a Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the Samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch a Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the Library…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a Library…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backups…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to Trash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete for Good…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty the Trash…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger Tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller Tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Dense Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy for the Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Design Card…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Cards in a Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Codes in a Text File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save for a Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Stowpix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stowpix Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Topics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n were refused.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Paste a code or a card, or drop files anywhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offer to add creations that I copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing else is kept, and passwords are skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes when Stowpix next starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watched folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards are exported here, and whatever you put here is added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Places</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 is shorter than others. The file may be cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not the address of a web page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Post…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accounts…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add What I Repost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page for links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Links carry the code to this page. Without one, they open Stowpix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accounts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signing in…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for your browser…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No browser could be opened. The address is on the clipboard: paste it into one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no keychain here, so you stay signed in only until Stowpix closes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Include the code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Post</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 follows your message.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 follows your message. The code does not fit, but the card holds it all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and the code follow your message.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 opens in your browser with this text, and the card is copied. Paste it into the post.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may have been posted. Pressing Post again will not post it twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Posting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No browser could be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the Post</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Posted “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a player&apos;s handle to see what they have shared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for creations…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No post here holds a creation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last few pages held no creation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look Further</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Following</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My reposts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My likes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A player</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Added %n creations that you reposted.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Like</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repost</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
