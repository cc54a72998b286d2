<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Text</name>
    <message>
        <source>Its compressed data is damaged or cut short.</source>
        <translation>Die komprimierten Daten sind beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>Lesen nicht möglich: %1.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>Das ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>der Ordner lässt sich nicht anlegen</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MB for a file.</source>
        <translation>Die Größe überschreitet die Grenze von %1 MB pro Datei.</translation>
    </message>
    <message>
        <source>Unpacked, it is larger than the limit of %1 MB.</source>
        <translation>Entpackt überschreitet der Inhalt die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>The level has more than the limit of %1 million cells.</source>
        <translation>Das Level überschreitet die Grenze von %1 Millionen Zellen.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 blocks or items.</source>
        <translation>Die Grenze von %1 Blöcken oder Gegenständen ist überschritten.</translation>
    </message>
    <message>
        <source>The picture is larger than the limit of %1 megapixels.</source>
        <translation>Das Bild überschreitet die Grenze von %1 Megapixeln.</translation>
    </message>
    <message>
        <source>It is nested deeper than the limit of %1 levels.</source>
        <translation>Die Verschachtelung überschreitet die Grenze von %1 Stufen.</translation>
    </message>
    <message>
        <source>It holds more than the limit of %1 separate values.</source>
        <translation>Die Grenze von %1 einzelnen Werten ist überschritten.</translation>
    </message>
    <message>
        <source>It is not a picture that Stowpix can open.</source>
        <translation>Das ist kein Bild, das Stowpix öffnen kann.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>Das Bild ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>Send this card as a file: it does not survive resizing or recompression.</source>
        <translation>Sende diese Karte als Datei: Sie übersteht weder Größenänderung noch Neukomprimierung.</translation>
    </message>
    <message>
        <source>This card survives recompression, small previews and screenshots.</source>
        <translation>Diese Karte übersteht Neukomprimierung, kleine Vorschauen und Screenshots.</translation>
    </message>
    <message>
        <source>This card survives recompression and screenshots, but not the smallest previews.</source>
        <translation>Diese Karte übersteht Neukomprimierung und Screenshots, aber nicht die kleinsten Vorschauen.</translation>
    </message>
    <message>
        <source>This card survives light recompression, but not every site. A file is safest.</source>
        <translation>Diese Karte übersteht leichte Neukomprimierung, aber nicht jede Website. Am sichersten ist eine Datei.</translation>
    </message>
    <message>
        <source>The card could not be read back, so it was not made.</source>
        <translation>Die Karte ließ sich nicht wieder einlesen und wurde daher nicht erstellt.</translation>
    </message>
    <message>
        <source>The picture holds no creation.</source>
        <translation>Das Bild enthält keine Kreation.</translation>
    </message>
    <message>
        <source>This card is too small or too damaged to read. Ask for the full-size picture, or for the code.</source>
        <translation>Diese Karte ist zum Lesen zu klein oder zu beschädigt. Bitte um das Bild in voller Größe oder um den Code.</translation>
    </message>
    <message>
        <source>Send as a file</source>
        <translation>Als Datei senden</translation>
    </message>
    <message>
        <source>Drop this picture into Stowpix to open it.</source>
        <translation>Zum Öffnen dieses Bild in Stowpix ziehen.</translation>
    </message>
    <message>
        <source>This card only works as the original file. Ask for it to be sent as a file.</source>
        <translation>Diese Karte funktioniert nur als Originaldatei. Lass sie dir als Datei schicken.</translation>
    </message>
    <message>
        <source>Its code did not read back as the same creation, so none was made.</source>
        <translation>Der Code ergab beim Einlesen nicht dieselbe Kreation und wurde daher nicht erstellt.</translation>
    </message>
    <message>
        <source>The code has been altered. Ask for it again.</source>
        <translation>Der Code wurde verändert. Lass ihn dir noch einmal schicken.</translation>
    </message>
    <message>
        <source>The code is cut short, or has lost or gained characters. Copy all of it again.</source>
        <translation>Der Code ist abgeschnitten oder hat zu wenige oder zu viele Zeichen. Kopiere ihn noch einmal vollständig.</translation>
    </message>
    <message>
        <source>Its content is damaged.</source>
        <translation>Der Inhalt ist beschädigt.</translation>
    </message>
    <message>
        <source>A newer version made this: update Stowpix to open it.</source>
        <translation>Das stammt aus einer neueren Version: Aktualisiere Stowpix, um es zu öffnen.</translation>
    </message>
    <message>
        <source>The folder holds no creation.</source>
        <translation>Der Ordner enthält keine Kreation.</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>Der Import wurde abgebrochen.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Der Inhalt ist leer.</translation>
    </message>
    <message>
        <source>It is not a picture, Unicode text or a game file that Stowpix knows.</source>
        <translation>Das ist weder ein Bild noch Unicode-Text noch eine Spieldatei, die Stowpix kennt.</translation>
    </message>
    <message>
        <source>It is not in a game format that Stowpix knows.</source>
        <translation>Das ist kein Spielformat, das Stowpix kennt.</translation>
    </message>
    <message>
        <source>The text holds no code and no level.</source>
        <translation>Der Text enthält weder einen Code noch ein Level.</translation>
    </message>
    <message>
        <source>It holds no creation.</source>
        <translation>Darin ist keine Kreation enthalten.</translation>
    </message>
    <message>
        <source>It cannot be saved as %1. Its formats are %2.</source>
        <translation>Speichern als %1 ist nicht möglich. Mögliche Formate: %2.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message numerus="yes">
        <source>With %n heads, legs, tails and wings, this dog is likely to slow the game down.</source>
        <translation>
            <numerusform>Mit %n Kopf, Bein, Schwanz oder Flügel bremst dieser Hund das Spiel wahrscheinlich aus.</numerusform>
            <numerusform>Mit %n Köpfen, Beinen, Schwänzen und Flügeln bremst dieser Hund das Spiel wahrscheinlich aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>This dog&apos;s genes are irregular. It may be a true oddity, or its code may have been cut or altered on the way: the game&apos;s codes cannot show which.</source>
        <translation>Die Gene dieses Hundes sind ungewöhnlich. Er kann ein echter Sonderling sein, oder sein Code wurde unterwegs gekürzt oder verändert: Die Codes des Spiels verraten das nicht.</translation>
    </message>
    <message numerus="yes">
        <source>%n heads</source>
        <translation>
            <numerusform>%n Kopf</numerusform>
            <numerusform>%n Köpfe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n legs</source>
        <translation>
            <numerusform>%n Bein</numerusform>
            <numerusform>%n Beine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tails</source>
        <translation>
            <numerusform>%n Schwanz</numerusform>
            <numerusform>%n Schwänze</numerusform>
        </translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Grundfarbe</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Leuchten</translation>
    </message>
    <message>
        <source>Metallic</source>
        <translation>Metallisch</translation>
    </message>
    <message>
        <source>Gloss</source>
        <translation>Glanz</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>Upper length</source>
        <translation>Länge oben</translation>
    </message>
    <message>
        <source>Lower length</source>
        <translation>Länge unten</translation>
    </message>
    <message>
        <source>Stance</source>
        <translation>Beinstellung</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>Köpfe</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>Augen</translation>
    </message>
    <message>
        <source>Mouth</source>
        <translation>Maul</translation>
    </message>
    <message>
        <source>Nose</source>
        <translation>Nase</translation>
    </message>
    <message>
        <source>Snout</source>
        <translation>Schnauze</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Ears</source>
        <translation>Ohren</translation>
    </message>
    <message>
        <source>Curl</source>
        <translation>Krümmung</translation>
    </message>
    <message>
        <source>Horns</source>
        <translation>Hörner</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Stimme</translation>
    </message>
    <message>
        <source>ordinary</source>
        <translation>gewöhnlich</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>Time at this age</source>
        <translation>Zeit in diesem Alter</translation>
    </message>
    <message>
        <source>Extra life from birth</source>
        <translation>Angeborene Extra-Lebenszeit</translation>
    </message>
    <message>
        <source>Extra life earned</source>
        <translation>Erworbene Extra-Lebenszeit</translation>
    </message>
    <message>
        <source>Personality</source>
        <translation>Charakter</translation>
    </message>
    <message>
        <source>early format</source>
        <translation>frühes Format</translation>
    </message>
    <message>
        <source>looks unknown</source>
        <translation>Aussehen unbekannt</translation>
    </message>
    <message>
        <source>This code is from before Wobbledogs was released. The game no longer reads it, and what its genes mean is not known.</source>
        <translation>Dieser Code stammt aus der Zeit vor dem Erscheinen von Wobbledogs. Das Spiel liest ihn nicht mehr, und die Bedeutung seiner Gene ist unbekannt.</translation>
    </message>
    <message>
        <source>Legs</source>
        <translation>Beine</translation>
    </message>
    <message>
        <source>Tails</source>
        <translation>Schwänze</translation>
    </message>
    <message>
        <source>Wings</source>
        <translation>Flügel</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Gesicht</translation>
    </message>
    <message>
        <source>Carried genes</source>
        <translation>Verdeckte Gene</translation>
    </message>
    <message>
        <source>%1 gene</source>
        <translation>Gen %1</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Front legs</source>
        <translation>Vorderbeine</translation>
    </message>
    <message>
        <source>Back legs</source>
        <translation>Hinterbeine</translation>
    </message>
    <message>
        <source>Body, tails and wings</source>
        <translation>Körper, Schwänze und Flügel</translation>
    </message>
    <message>
        <source>Heads and legs</source>
        <translation>Köpfe und Beine</translation>
    </message>
    <message>
        <source>Nose, ears and horns</source>
        <translation>Nase, Ohren und Hörner</translation>
    </message>
    <message>
        <source>Gene version</source>
        <translation>Genversion</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Hund</translation>
    </message>
    <message>
        <source>Dogs</source>
        <translation>Hunde</translation>
    </message>
    <message>
        <source>It holds no Wobbledogs code.</source>
        <translation>Darin ist kein Wobbledogs-Code enthalten.</translation>
    </message>
    <message>
        <source>puppy</source>
        <translation>Welpe</translation>
    </message>
    <message>
        <source>juvenile</source>
        <translation>Junghund</translation>
    </message>
    <message>
        <source>teen</source>
        <translation>Teenager</translation>
    </message>
    <message>
        <source>young adult</source>
        <translation>jung erwachsen</translation>
    </message>
    <message>
        <source>adult</source>
        <translation>erwachsen</translation>
    </message>
    <message>
        <source>ancient</source>
        <translation>uralt</translation>
    </message>
    <message>
        <source>ageless</source>
        <translation>alterslos</translation>
    </message>
    <message>
        <source>round eyes</source>
        <translation>runde Augen</translation>
    </message>
    <message>
        <source>double eyes</source>
        <translation>Doppelaugen</translation>
    </message>
    <message>
        <source>spider eyes</source>
        <translation>Spinnenaugen</translation>
    </message>
    <message>
        <source>hex eyes</source>
        <translation>Sechseckaugen</translation>
    </message>
    <message>
        <source>slim eyes</source>
        <translation>schmale Augen</translation>
    </message>
    <message>
        <source>puck eyes</source>
        <translation>Puckaugen</translation>
    </message>
    <message>
        <source>mitosis eyes</source>
        <translation>Mitoseaugen</translation>
    </message>
    <message>
        <source>lidded eyes</source>
        <translation>Augen mit Lidern</translation>
    </message>
    <message>
        <source>oblong eyes</source>
        <translation>längliche Augen</translation>
    </message>
    <message>
        <source>concerned eyes</source>
        <translation>besorgte Augen</translation>
    </message>
    <message>
        <source>triangle eyes</source>
        <translation>Dreiecksaugen</translation>
    </message>
    <message>
        <source>square eyes</source>
        <translation>eckige Augen</translation>
    </message>
    <message>
        <source>lashed eyes</source>
        <translation>Augen mit Wimpern</translation>
    </message>
    <message>
        <source>spiral eyes</source>
        <translation>Spiralaugen</translation>
    </message>
    <message>
        <source>pupilless eyes</source>
        <translation>pupillenlose Augen</translation>
    </message>
    <message>
        <source>keyhole eyes</source>
        <translation>Schlüssellochaugen</translation>
    </message>
    <message>
        <source>grinning mouth</source>
        <translation>grinsendes Maul</translation>
    </message>
    <message>
        <source>gaping mouth</source>
        <translation>aufgerissenes Maul</translation>
    </message>
    <message>
        <source>diamond mouth</source>
        <translation>Rautenmaul</translation>
    </message>
    <message>
        <source>wiseguy mouth</source>
        <translation>Schlaumeiermaul</translation>
    </message>
    <message>
        <source>wobbly mouth</source>
        <translation>wackliges Maul</translation>
    </message>
    <message>
        <source>boomerang mouth</source>
        <translation>Bumerangmaul</translation>
    </message>
    <message>
        <source>smug mouth</source>
        <translation>süffisantes Maul</translation>
    </message>
    <message>
        <source>toothy mouth</source>
        <translation>Maul voller Zähne</translation>
    </message>
    <message>
        <source>panting mouth</source>
        <translation>hechelndes Maul</translation>
    </message>
    <message>
        <source>blank mouth</source>
        <translation>ausdrucksloses Maul</translation>
    </message>
    <message>
        <source>cheeky mouth</source>
        <translation>pausbäckiges Maul</translation>
    </message>
    <message>
        <source>simple mouth</source>
        <translation>schlichtes Maul</translation>
    </message>
    <message>
        <source>pointed mouth</source>
        <translation>spitzes Maul</translation>
    </message>
    <message>
        <source>round nose</source>
        <translation>runde Nase</translation>
    </message>
    <message>
        <source>wide nose</source>
        <translation>breite Nase</translation>
    </message>
    <message>
        <source>square nose</source>
        <translation>eckige Nase</translation>
    </message>
    <message>
        <source>pug nose</source>
        <translation>Mopsnase</translation>
    </message>
    <message>
        <source>mallow nose</source>
        <translation>Marshmallow-Nase</translation>
    </message>
    <message>
        <source>wedge nose</source>
        <translation>Keilnase</translation>
    </message>
    <message>
        <source>greyhound nose</source>
        <translation>Windhundnase</translation>
    </message>
    <message>
        <source>bulb nose</source>
        <translation>Knollennase</translation>
    </message>
    <message>
        <source>half-mallow nose</source>
        <translation>halbe Marshmallow-Nase</translation>
    </message>
    <message>
        <source>shepherd ears</source>
        <translation>Schäferhundohren</translation>
    </message>
    <message>
        <source>tilted ears</source>
        <translation>schräge Ohren</translation>
    </message>
    <message>
        <source>blunt ears</source>
        <translation>stumpfe Ohren</translation>
    </message>
    <message>
        <source>capsule ears</source>
        <translation>Kapselohren</translation>
    </message>
    <message>
        <source>twisted ears</source>
        <translation>gedrehte Ohren</translation>
    </message>
    <message>
        <source>bulbous ears</source>
        <translation>Knollenohren</translation>
    </message>
    <message>
        <source>cross ears</source>
        <translation>Kreuzohren</translation>
    </message>
    <message>
        <source>bent ears</source>
        <translation>Knickohren</translation>
    </message>
    <message>
        <source>conical ears</source>
        <translation>Kegelohren</translation>
    </message>
    <message>
        <source>wavy ears</source>
        <translation>wellige Ohren</translation>
    </message>
    <message>
        <source>arced tail</source>
        <translation>Bogenschwanz</translation>
    </message>
    <message>
        <source>curly tail</source>
        <translation>Ringelschwanz</translation>
    </message>
    <message>
        <source>stiff tail</source>
        <translation>steifer Schwanz</translation>
    </message>
    <message>
        <source>nub tail</source>
        <translation>Stummelschwanz</translation>
    </message>
    <message>
        <source>flowy tail</source>
        <translation>wallender Schwanz</translation>
    </message>
    <message>
        <source>upright tail</source>
        <translation>aufrechter Schwanz</translation>
    </message>
    <message>
        <source>whip tail</source>
        <translation>Peitschenschwanz</translation>
    </message>
    <message>
        <source>fancy tail</source>
        <translation>Prachtschwanz</translation>
    </message>
    <message>
        <source>bun tail</source>
        <translation>Puschelschwanz</translation>
    </message>
    <message>
        <source>feral tail</source>
        <translation>wilder Schwanz</translation>
    </message>
    <message>
        <source>three-pronged tail</source>
        <translation>Dreizackschwanz</translation>
    </message>
    <message>
        <source>bulbous tail</source>
        <translation>Knollenschwanz</translation>
    </message>
    <message>
        <source>paddle tail</source>
        <translation>Paddelschwanz</translation>
    </message>
    <message>
        <source>plume tail</source>
        <translation>Federbuschschwanz</translation>
    </message>
    <message>
        <source>bat wings</source>
        <translation>Fledermausflügel</translation>
    </message>
    <message>
        <source>insect wings</source>
        <translation>Insektenflügel</translation>
    </message>
    <message>
        <source>paradise wings</source>
        <translation>Paradiesvogelflügel</translation>
    </message>
    <message>
        <source>angel wings</source>
        <translation>Engelsflügel</translation>
    </message>
    <message>
        <source>vulture wings</source>
        <translation>Geierflügel</translation>
    </message>
    <message>
        <source>nub horns</source>
        <translation>Stummelhörner</translation>
    </message>
    <message>
        <source>thick horns</source>
        <translation>dicke Hörner</translation>
    </message>
    <message>
        <source>thin horns</source>
        <translation>dünne Hörner</translation>
    </message>
    <message>
        <source>curled horns</source>
        <translation>gewundene Hörner</translation>
    </message>
    <message>
        <source>splotches</source>
        <translation>Flecken</translation>
    </message>
    <message>
        <source>stripes</source>
        <translation>Streifen</translation>
    </message>
    <message>
        <source>repeating pattern</source>
        <translation>wiederholtes Muster</translation>
    </message>
    <message>
        <source>black</source>
        <translation>schwarz</translation>
    </message>
    <message>
        <source>white</source>
        <translation>weiß</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>grau</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>rosa</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rot</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>braun</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orange</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>gelb</translation>
    </message>
    <message>
        <source>green</source>
        <translation>grün</translation>
    </message>
    <message>
        <source>turquoise</source>
        <translation>türkis</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>blau</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>lila</translation>
    </message>
    <message>
        <source>social</source>
        <translation>gesellig</translation>
    </message>
    <message>
        <source>aloof</source>
        <translation>distanziert</translation>
    </message>
    <message>
        <source>energetic</source>
        <translation>energiegeladen</translation>
    </message>
    <message>
        <source>lazy</source>
        <translation>faul</translation>
    </message>
    <message>
        <source>gluttonous</source>
        <translation>verfressen</translation>
    </message>
    <message>
        <source>picky</source>
        <translation>wählerisch</translation>
    </message>
    <message>
        <source>polite</source>
        <translation>höflich</translation>
    </message>
    <message>
        <source>rude</source>
        <translation>frech</translation>
    </message>
    <message>
        <source>peaceful</source>
        <translation>friedlich</translation>
    </message>
    <message>
        <source>antagonistic</source>
        <translation>streitlustig</translation>
    </message>
    <message>
        <source>unpettable</source>
        <translation>streichelscheu</translation>
    </message>
    <message>
        <source>loud</source>
        <translation>laut</translation>
    </message>
    <message>
        <source>quiet</source>
        <translation>leise</translation>
    </message>
    <message>
        <source>high voice</source>
        <translation>hohe Stimme</translation>
    </message>
    <message>
        <source>low voice</source>
        <translation>tiefe Stimme</translation>
    </message>
    <message>
        <source>hoarse voice</source>
        <translation>heisere Stimme</translation>
    </message>
    <message>
        <source>missing leg</source>
        <translation>fehlendes Bein</translation>
    </message>
    <message>
        <source>triangle eye</source>
        <translation>Dreiecksauge</translation>
    </message>
    <message>
        <source>wing</source>
        <translation>Flügel</translation>
    </message>
    <message>
        <source>missing wing</source>
        <translation>fehlender Flügel</translation>
    </message>
    <message>
        <source>evil wing</source>
        <translation>finsterer Flügel</translation>
    </message>
    <message>
        <source>feather</source>
        <translation>Feder</translation>
    </message>
    <message>
        <source>horn</source>
        <translation>Horn</translation>
    </message>
    <message>
        <source>centre horn</source>
        <translation>Mittelhorn</translation>
    </message>
    <message>
        <source>curled horn</source>
        <translation>gewundenes Horn</translation>
    </message>
    <message>
        <source>nub horn</source>
        <translation>Stummelhorn</translation>
    </message>
    <message>
        <source>thick horn</source>
        <translation>dickes Horn</translation>
    </message>
    <message>
        <source>thin horn</source>
        <translation>dünnes Horn</translation>
    </message>
    <message>
        <source>stripe</source>
        <translation>Streifen</translation>
    </message>
    <message>
        <source>spot</source>
        <translation>Tupfen</translation>
    </message>
    <message>
        <source>curled tail</source>
        <translation>geringelter Schwanz</translation>
    </message>
    <message>
        <source>limp tail</source>
        <translation>schlaffer Schwanz</translation>
    </message>
    <message>
        <source>flat tail</source>
        <translation>flacher Schwanz</translation>
    </message>
    <message>
        <source>rounded tail</source>
        <translation>runder Schwanz</translation>
    </message>
    <message>
        <source>repeated tail</source>
        <translation>mehrfacher Schwanz</translation>
    </message>
    <message>
        <source>thin tail</source>
        <translation>dünner Schwanz</translation>
    </message>
    <message>
        <source>solid tail</source>
        <translation>massiver Schwanz</translation>
    </message>
    <message>
        <source>small pupil</source>
        <translation>kleine Pupille</translation>
    </message>
    <message>
        <source>eyelid</source>
        <translation>Augenlid</translation>
    </message>
    <message>
        <source>oblong eye</source>
        <translation>längliches Auge</translation>
    </message>
    <message>
        <source>extra pupil</source>
        <translation>zusätzliche Pupille</translation>
    </message>
    <message>
        <source>long eye</source>
        <translation>langes Auge</translation>
    </message>
    <message>
        <source>horizontal eye</source>
        <translation>waagerechtes Auge</translation>
    </message>
    <message>
        <source>missing pupil</source>
        <translation>fehlende Pupille</translation>
    </message>
    <message>
        <source>decorative eye</source>
        <translation>verziertes Auge</translation>
    </message>
    <message>
        <source>eyelash</source>
        <translation>Wimper</translation>
    </message>
    <message>
        <source>spiral eye</source>
        <translation>Spiralauge</translation>
    </message>
    <message>
        <source>geometric eye</source>
        <translation>geometrisches Auge</translation>
    </message>
    <message>
        <source>stretched nose</source>
        <translation>gestreckte Nase</translation>
    </message>
    <message>
        <source>flat nose</source>
        <translation>flache Nase</translation>
    </message>
    <message>
        <source>repeated nose</source>
        <translation>mehrfache Nase</translation>
    </message>
    <message>
        <source>filled ear</source>
        <translation>gefülltes Ohr</translation>
    </message>
    <message>
        <source>floppy ear</source>
        <translation>Schlappohr</translation>
    </message>
    <message>
        <source>sharp ear</source>
        <translation>spitzes Ohr</translation>
    </message>
    <message>
        <source>conical ear</source>
        <translation>Kegelohr</translation>
    </message>
    <message>
        <source>uneven ear</source>
        <translation>ungleiches Ohr</translation>
    </message>
    <message>
        <source>tooth</source>
        <translation>Zahn</translation>
    </message>
    <message>
        <source>missing tooth</source>
        <translation>fehlender Zahn</translation>
    </message>
    <message>
        <source>V mouth</source>
        <translation>V-Maul</translation>
    </message>
    <message>
        <source>open mouth</source>
        <translation>offenes Maul</translation>
    </message>
    <message>
        <source>frown</source>
        <translation>Schmollmund</translation>
    </message>
    <message>
        <source>cheek</source>
        <translation>Backe</translation>
    </message>
    <message>
        <source>cut-off mouth</source>
        <translation>verkürztes Maul</translation>
    </message>
    <message>
        <source>wiggly mouth</source>
        <translation>welliges Maul</translation>
    </message>
    <message>
        <source>Wobbledogs code</source>
        <translation>Wobbledogs-Code</translation>
    </message>
    <message>
        <source>This Wobbledogs code was cut short or altered. Chat programs can hide some of its characters: ask for it again between backticks.</source>
        <translation>Dieser Wobbledogs-Code wurde gekürzt oder verändert. Chatprogramme verschlucken manchmal Zeichen: Lass ihn dir noch einmal zwischen Backticks schicken.</translation>
    </message>
    <message>
        <source>It holds too many damaged Wobbledogs codes to search. Try a part of it.</source>
        <translation>Darin sind zu viele beschädigte Wobbledogs-Codes für eine Suche. Versuche es mit einem Teil davon.</translation>
    </message>
    <message>
        <source>A Wobbledogs code cannot hold the emoji in this dog&apos;s name.</source>
        <translation>Ein Wobbledogs-Code kann die Emojis im Namen dieses Hundes nicht speichern.</translation>
    </message>
    <message>
        <source>The layer “%1”</source>
        <translation>Die Ebene „%1“</translation>
    </message>
    <message>
        <source>The level</source>
        <translation>Das Level</translation>
    </message>
    <message>
        <source>Construct tilemap</source>
        <translation>Construct-Tilemap</translation>
    </message>
    <message>
        <source>LDtk project</source>
        <translation>LDtk-Projekt</translation>
    </message>
    <message>
        <source>A level needs a picture and a size of at least one cell.</source>
        <translation>Ein Level braucht ein Bild und eine Größe von mindestens einer Zelle.</translation>
    </message>
    <message>
        <source>It holds no rows of tile numbers.</source>
        <translation>Darin sind keine Zeilen mit Kachelnummern enthalten.</translation>
    </message>
    <message>
        <source>%1 has a cell with no number. Write -1 for an empty cell.</source>
        <translation>%1 hat eine Zelle ohne Zahl. Schreibe -1 für eine leere Zelle.</translation>
    </message>
    <message>
        <source>CSV grid</source>
        <translation>CSV-Raster</translation>
    </message>
    <message>
        <source>It is not Unicode text. Save it as UTF-8.</source>
        <translation>Das ist kein Unicode-Text. Speichere ihn als UTF-8.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Pixel map</source>
        <translation>Pixel-Map</translation>
    </message>
    <message>
        <source>The picture has lost its transparency, which held every fourth tile.</source>
        <translation>Das Bild hat seine Transparenz verloren, in der jede vierte Kachel steckte.</translation>
    </message>
    <message>
        <source>It holds no rows of tiles.</source>
        <translation>Darin sind keine Kachelzeilen enthalten.</translation>
    </message>
    <message>
        <source>Text grid</source>
        <translation>Textraster</translation>
    </message>
    <message>
        <source>Tweet tiles</source>
        <translation>Tweet-Kacheln</translation>
    </message>
    <message>
        <source>It does not begin with the level&apos;s width.</source>
        <translation>Am Anfang fehlt die Breite des Levels.</translation>
    </message>
    <message>
        <source>Character %1</source>
        <translation>Zeichen %1</translation>
    </message>
    <message>
        <source>It is not in the format “%1”.</source>
        <translation>Das entspricht nicht dem Format „%1“.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Hexagonal</source>
        <translation>Sechseckig</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>Isometrisch</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Ebene %1</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Kisten</translation>
    </message>
    <message numerus="yes">
        <source>%n boxes</source>
        <translation>
            <numerusform>%n Kiste</numerusform>
            <numerusform>%n Kisten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n levels</source>
        <translation>
            <numerusform>%n Level</numerusform>
            <numerusform>%n Level</numerusform>
        </translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message numerus="yes">
        <source>%n layers</source>
        <translation>
            <numerusform>%n Ebene</numerusform>
            <numerusform>%n Ebenen</numerusform>
        </translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message numerus="yes">
        <source>%n objects</source>
        <translation>
            <numerusform>%n Objekt</numerusform>
            <numerusform>%n Objekte</numerusform>
        </translation>
    </message>
    <message>
        <source>Kinds of tile</source>
        <translation>Kachelarten</translation>
    </message>
    <message numerus="yes">
        <source>%n kinds of tile</source>
        <translation>
            <numerusform>%n Kachelart</numerusform>
            <numerusform>%n Kachelarten</numerusform>
        </translation>
    </message>
    <message>
        <source>The level refers to files that do not travel with it: %1.</source>
        <translation>Das Level verweist auf Dateien, die nicht mitgeschickt werden: %1.</translation>
    </message>
    <message>
        <source>Tilesets</source>
        <translation>Kachelsätze</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message numerus="yes">
        <source>%n tiles</source>
        <translation>
            <numerusform>%n Kachel</numerusform>
            <numerusform>%n Kacheln</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is stored as “%2”, which Stowpix does not know.</source>
        <translation>%1 ist als „%2“ gespeichert, was Stowpix nicht kennt.</translation>
    </message>
    <message>
        <source>%1 has packed cells that are damaged or cut short.</source>
        <translation>%1 hat gepackte Zellen, die beschädigt oder unvollständig sind.</translation>
    </message>
    <message>
        <source>These parts have no place in the format and are left out: %1.</source>
        <translation>Diese Teile haben im Format keinen Platz und entfallen: %1.</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled-Map</translation>
    </message>
    <message>
        <source>It holds names or characters that XML does not allow.</source>
        <translation>Darin sind Namen oder Zeichen enthalten, die XML nicht erlaubt.</translation>
    </message>
    <message>
        <source>Tiled JSON map</source>
        <translation>Tiled-JSON-Map</translation>
    </message>
    <message>
        <source>Objects and pictures are left out.</source>
        <translation>Objekte und Bilder entfallen.</translation>
    </message>
    <message>
        <source>Properties and settings are left out.</source>
        <translation>Eigenschaften und Einstellungen entfallen.</translation>
    </message>
    <message>
        <source>It has no layer of tiles to write.</source>
        <translation>Es gibt keine Kachelebene zum Schreiben.</translation>
    </message>
    <message>
        <source>The layer “%1” is left out, as it lies on another grid.</source>
        <translation>Die Ebene „%1“ entfällt, da sie auf einem anderen Raster liegt.</translation>
    </message>
    <message>
        <source>The characters become tiles, counted from 0: %1.</source>
        <translation>Die Zeichen werden zu Kacheln, gezählt ab 0: %1.</translation>
    </message>
    <message>
        <source>The layers are merged: each cell keeps its topmost visible tile.</source>
        <translation>Die Ebenen werden vereint: Jede Zelle behält ihre oberste sichtbare Kachel.</translation>
    </message>
    <message>
        <source>Tilesets and the shape of the cells are left out.</source>
        <translation>Kachelsätze und die Form der Zellen entfallen.</translation>
    </message>
    <message>
        <source>Tiles lose flips or turns that the format cannot hold.</source>
        <translation>Kacheln verlieren Spiegelungen oder Drehungen, die das Format nicht speichern kann.</translation>
    </message>
    <message>
        <source>The tile in row %1, column %2 does not fit: this format holds tiles 0 to %3.</source>
        <translation>Die Kachel in Zeile %1, Spalte %2 passt nicht: Dieses Format fasst die Kacheln 0 bis %3.</translation>
    </message>
    <message>
        <source>%1 has no valid width and height.</source>
        <translation>%1 hat keine gültige Breite und Höhe.</translation>
    </message>
    <message>
        <source>%1 holds more cells than its size of %2 × %3.</source>
        <translation>%1 enthält mehr Zellen, als die Größe %2 × %3 erlaubt.</translation>
    </message>
    <message>
        <source>%1 is cut short: its size is %2 × %3, but its cells end after %4.</source>
        <translation>%1 ist unvollständig: Die Größe ist %2 × %3, aber die Zellen enden nach %4.</translation>
    </message>
    <message>
        <source>%1 holds “%2”, which is not a tile number.</source>
        <translation>%1 enthält „%2“, was keine Kachelnummer ist.</translation>
    </message>
    <message>
        <source>It does not hold a level in the format that it claims.</source>
        <translation>Darin ist kein Level im angegebenen Format enthalten.</translation>
    </message>
    <message>
        <source>The schema has no field for: %1.</source>
        <translation>Das Schema hat kein Feld für: %1.</translation>
    </message>
    <message>
        <source>At %1 characters, it is past the datastore&apos;s limit of %2.</source>
        <translation>Mit %1 Zeichen ist die Datastore-Grenze von %2 überschritten.</translation>
    </message>
    <message>
        <source>The schema has no such item.</source>
        <translation>Das Schema kennt diesen Gegenstand nicht.</translation>
    </message>
    <message>
        <source>%1 is missing or not valid.</source>
        <translation>%1 fehlt oder ist ungültig.</translation>
    </message>
    <message>
        <source>It holds a character that is not printable ASCII.</source>
        <translation>Darin ist ein Zeichen enthalten, das kein druckbares ASCII ist.</translation>
    </message>
    <message>
        <source>It is longer than the schema allows.</source>
        <translation>Der Inhalt ist länger, als das Schema erlaubt.</translation>
    </message>
    <message>
        <source>%1 is %2, but its field holds r, g and b as whole numbers from 0 to 255.</source>
        <translation>%1 ist %2, aber das Feld fasst r, g und b als ganze Zahlen von 0 bis 255.</translation>
    </message>
    <message>
        <source>%1 is %2, which the schema does not list.</source>
        <translation>%1 ist %2, was im Schema nicht aufgeführt ist.</translation>
    </message>
    <message>
        <source>%1 is %2, but its field holds %3 to %4 in steps of %5.</source>
        <translation>%1 ist %2, aber das Feld fasst %3 bis %4 in Schritten von %5.</translation>
    </message>
    <message>
        <source>A plot is a list of one or more items.</source>
        <translation>Ein Grundstück ist eine Liste mit mindestens einem Gegenstand.</translation>
    </message>
    <message>
        <source>Item %1: %2</source>
        <translation>Gegenstand %1: %2</translation>
    </message>
    <message>
        <source>The schema: %1</source>
        <translation>Das Schema: %1</translation>
    </message>
    <message>
        <source>%1 and %2 have the same id.</source>
        <translation>%1 und %2 haben dieselbe ID.</translation>
    </message>
    <message>
        <source>Plot (JSON)</source>
        <translation>Grundstück (JSON)</translation>
    </message>
    <message>
        <source>Datastore string</source>
        <translation>Datastore-String</translation>
    </message>
    <message>
        <source>A game&apos;s table of items, for datastore strings.</source>
        <translation>Die Gegenstandstabelle eines Spiels, für Datastore-Strings.</translation>
    </message>
    <message>
        <source>%1 of %2 characters</source>
        <translation>%1 von %2 Zeichen</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Grundstück</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Grundstücke</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Gegenstände</translation>
    </message>
    <message numerus="yes">
        <source>%n items</source>
        <translation>
            <numerusform>%n Gegenstand</numerusform>
            <numerusform>%n Gegenstände</numerusform>
        </translation>
    </message>
    <message>
        <source>Other blocks</source>
        <translation>Andere Blöcke</translation>
    </message>
    <message>
        <source>RawTech cannot hold skins.</source>
        <translation>RawTech kann keine Skins speichern.</translation>
    </message>
    <message>
        <source>RawTech cannot hold control schemes.</source>
        <translation>RawTech kann keine Steuerungsschemata speichern.</translation>
    </message>
    <message>
        <source>These blocks have no known id and are kept by name: %1.</source>
        <translation>Diese Blöcke haben keine bekannte ID und werden mit Namen gespeichert: %1.</translation>
    </message>
    <message>
        <source>Block settings</source>
        <translation>Blockeinstellungen</translation>
    </message>
    <message numerus="yes">
        <source>%n blocks</source>
        <translation>
            <numerusform>%n Block</numerusform>
            <numerusform>%n Blöcke</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Width, height, length</source>
        <translation>Breite, Höhe, Länge</translation>
    </message>
    <message>
        <source>Corporations</source>
        <translation>Konzerne</translation>
    </message>
    <message>
        <source>Creator</source>
        <translation>Erstellt von</translation>
    </message>
    <message>
        <source>Control schemes</source>
        <translation>Steuerungsschemata</translation>
    </message>
    <message>
        <source>It needs these blocks from mods: %1.</source>
        <translation>Diese Blöcke aus Mods werden benötigt: %1.</translation>
    </message>
    <message>
        <source>It needs these skins from mods: %1.</source>
        <translation>Diese Skins aus Mods werden benötigt: %1.</translation>
    </message>
    <message>
        <source>From a mod</source>
        <translation>Aus einer Mod</translation>
    </message>
    <message>
        <source>The blueprint is damaged or cut short at block %1.</source>
        <translation>Der Bauplan ist bei Block %1 beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>Vehicle “%1”: %2</source>
        <translation>Fahrzeug „%1“: %2</translation>
    </message>
    <message>
        <source>The vehicle has no blocks.</source>
        <translation>Das Fahrzeug hat keine Blöcke.</translation>
    </message>
    <message>
        <source>It holds no TerraTech snapshot. Ask for the original PNG file.</source>
        <translation>Darin ist kein TerraTech-Schnappschuss enthalten. Bitte um die originale PNG-Datei.</translation>
    </message>
    <message>
        <source>The snapshot was cropped or painted over. Ask for the original PNG file.</source>
        <translation>Der Schnappschuss wurde zugeschnitten oder übermalt. Bitte um die originale PNG-Datei.</translation>
    </message>
    <message>
        <source>TerraTech snapshot</source>
        <translation>TerraTech-Schnappschuss</translation>
    </message>
    <message>
        <source>Block %1 has neither a name nor an id.</source>
        <translation>Block %1 hat weder einen Namen noch eine ID.</translation>
    </message>
    <message>
        <source>Block %1 needs a position with x, y and z, each within a million cells.</source>
        <translation>Block %1 braucht eine Position mit x, y und z, jeweils innerhalb einer Million Zellen.</translation>
    </message>
    <message>
        <source>Block %1 needs a rotation from 0 to 23.</source>
        <translation>Block %1 braucht eine Drehung von 0 bis 23.</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Fahrzeug</translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation>Fahrzeuge</translation>
    </message>
    <message>
        <source>The vehicle holds data that Stowpix never shares.</source>
        <translation>Das Fahrzeug enthält Daten, die Stowpix niemals teilt.</translation>
    </message>
    <message>
        <source>%1 already has a value.</source>
        <translation>%1 hat bereits einen Wert.</translation>
    </message>
    <message>
        <source>%1 has no value.</source>
        <translation>%1 hat keinen Wert.</translation>
    </message>
    <message>
        <source>number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>boolean</source>
        <translation>Wahrheitswert</translation>
    </message>
    <message>
        <source>vector</source>
        <translation>Vektor</translation>
    </message>
    <message>
        <source>quaternion</source>
        <translation>Quaternion</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation>Tag %1</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>Inventar</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>World save (JSON)</source>
        <translation>Welt-Spielstand (JSON)</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Welt</translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation>Welten</translation>
    </message>
    <message numerus="yes">
        <source>%n days</source>
        <translation>
            <numerusform>%n Tag</numerusform>
            <numerusform>%n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Zuletzt gespielt</translation>
    </message>
    <message>
        <source>World stats</source>
        <translation>Weltstatistik</translation>
    </message>
    <message>
        <source>Game stats</source>
        <translation>Spielstatistik</translation>
    </message>
    <message>
        <source>The disk is full. The library is as it was before.</source>
        <translation>Der Datenträger ist voll. Die Bibliothek ist unverändert.</translation>
    </message>
    <message>
        <source>The library %1 cannot be used: %2.</source>
        <translation>Die Bibliothek %1 kann nicht verwendet werden: %2.</translation>
    </message>
    <message>
        <source>The library is damaged.</source>
        <translation>Die Bibliothek ist beschädigt.</translation>
    </message>
    <message>
        <source>%1 is not a Stowpix library, or is damaged.</source>
        <translation>%1 ist keine Stowpix-Bibliothek oder ist beschädigt.</translation>
    </message>
    <message>
        <source>it is the library itself</source>
        <translation>das ist die Bibliothek selbst</translation>
    </message>
    <message>
        <source>It is not in the library.</source>
        <translation>Das ist nicht in der Bibliothek.</translation>
    </message>
    <message>
        <source>A newer version made this library: update Stowpix to open it.</source>
        <translation>Diese Bibliothek stammt aus einer neueren Version: Aktualisiere Stowpix, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>It is not JSON.</source>
        <translation>Das ist kein JSON.</translation>
    </message>
    <message>
        <source>It is not XML.</source>
        <translation>Das ist kein XML.</translation>
    </message>
    <message>
        <source>The JSON is cut short.</source>
        <translation>Das JSON ist unvollständig.</translation>
    </message>
    <message>
        <source>The JSON is broken at line %1, column %2.</source>
        <translation>Das JSON ist in Zeile %1, Spalte %2 fehlerhaft.</translation>
    </message>
    <message>
        <source>The XML is cut short.</source>
        <translation>Das XML ist unvollständig.</translation>
    </message>
    <message>
        <source>The XML is broken at line %1, column %2: %3.</source>
        <translation>Das XML ist in Zeile %1, Spalte %2 fehlerhaft: %3.</translation>
    </message>
    <message>
        <source>The XML defines its own entities or rules, which is not allowed.</source>
        <translation>Das XML definiert eigene Entitäten oder Regeln, was nicht erlaubt ist.</translation>
    </message>
    <message>
        <source>%1 sent a picture that is not the one that was posted.</source>
        <translation>%1 hat ein anderes Bild gesendet als das gepostete.</translation>
    </message>
    <message>
        <source>Handle</source>
        <translation>Handle</translation>
    </message>
    <message>
        <source>App password</source>
        <translation>App-Passwort</translation>
    </message>
    <message>
        <source>Make an app password in Bluesky, under Settings, Privacy and security. Stowpix does not keep it.</source>
        <translation>Erstelle in Bluesky unter Einstellungen, Datenschutz und Sicherheit ein App-Passwort. Stowpix speichert es nicht.</translation>
    </message>
    <message>
        <source>That is not an app password of %1.</source>
        <translation>Das ist kein App-Passwort von %1.</translation>
    </message>
    <message>
        <source>Sensitive content</source>
        <translation>Sensibler Inhalt</translation>
    </message>
    <message>
        <source>That link leads to a web page. Copy the address of the picture itself.</source>
        <translation>Dieser Link führt zu einer Webseite. Kopiere die Adresse des Bildes selbst.</translation>
    </message>
    <message>
        <source>To stay under %1 the card goes as a JPEG, which Stowpix reads but the game does not.</source>
        <translation>Um unter %1 zu bleiben, wird die Karte als JPEG gesendet. Stowpix kann es lesen, das Spiel aber nicht.</translation>
    </message>
    <message>
        <source>This creation does not fit in a picture of %1, the most that this server takes.</source>
        <translation>Diese Kreation passt nicht in ein Bild von %1, und mehr nimmt dieser Server nicht an.</translation>
    </message>
    <message>
        <source>A Stowpix card of “%1”: %2. The creation itself is hidden in the picture.</source>
        <translation>Eine Stowpix-Karte von „%1“: %2. Die Kreation selbst ist im Bild versteckt.</translation>
    </message>
    <message numerus="yes">
        <source>The text is longer than the limit of %n characters.</source>
        <translation>
            <numerusform>Der Text überschreitet die Grenze von %n Zeichen.</numerusform>
            <numerusform>Der Text überschreitet die Grenze von %n Zeichen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The description is longer than the limit of %n characters.</source>
        <translation>
            <numerusform>Die Beschreibung überschreitet die Grenze von %n Zeichen.</numerusform>
            <numerusform>Die Beschreibung überschreitet die Grenze von %n Zeichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be reached. Check the address and your internet connection.</source>
        <translation>%1 ist nicht erreichbar. Prüfe die Adresse und deine Internetverbindung.</translation>
    </message>
    <message>
        <source>%1 refused, saying “%2”.</source>
        <translation>%1 hat mit der Meldung „%2“ abgelehnt.</translation>
    </message>
    <message>
        <source>%1 has nothing at that address. It may have expired or been deleted.</source>
        <translation>%1 hat unter dieser Adresse nichts. Der Inhalt ist vielleicht abgelaufen oder gelöscht.</translation>
    </message>
    <message>
        <source>%1 does not show that to visitors.</source>
        <translation>%1 zeigt das Gästen nicht an.</translation>
    </message>
    <message>
        <source>%1 answered with error %2.</source>
        <translation>%1 hat mit Fehler %2 geantwortet.</translation>
    </message>
    <message>
        <source>%1 gave an answer that Stowpix does not understand.</source>
        <translation>%1 hat eine Antwort gegeben, die Stowpix nicht versteht.</translation>
    </message>
    <message>
        <source>%1 has had too many requests. Try again at %2.</source>
        <translation>%1 hat zu viele Anfragen erhalten. Versuche es um %2 erneut.</translation>
    </message>
    <message>
        <source>%1 is inside a private network, which Stowpix never contacts.</source>
        <translation>%1 liegt in einem privaten Netzwerk, das Stowpix niemals kontaktiert.</translation>
    </message>
    <message>
        <source>%1 sent more than the limit of %2.</source>
        <translation>%1 hat mehr als die erlaubten %2 gesendet.</translation>
    </message>
    <message>
        <source>%1 took too long to answer.</source>
        <translation>%1 hat zu lange nicht geantwortet.</translation>
    </message>
    <message>
        <source>The connection to %1 is not secure, so nothing was sent.</source>
        <translation>Die Verbindung zu %1 ist nicht sicher, daher wurde nichts gesendet.</translation>
    </message>
    <message>
        <source>The connection to %1 broke off.</source>
        <translation>Die Verbindung zu %1 ist abgebrochen.</translation>
    </message>
    <message>
        <source>Give the whole handle, such as @name@mastodon.social.</source>
        <translation>Gib das ganze Handle an, etwa @name@mastodon.social.</translation>
    </message>
    <message>
        <source>Public</source>
        <translation>Öffentlich</translation>
    </message>
    <message>
        <source>Unlisted</source>
        <translation>Nicht gelistet</translation>
    </message>
    <message>
        <source>Followers only</source>
        <translation>Nur Follower</translation>
    </message>
    <message>
        <source>Only those mentioned</source>
        <translation>Nur Erwähnte</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Your browser will open, and your server will ask whether to let Stowpix in.</source>
        <translation>Dein Browser öffnet sich, und dein Server fragt, ob Stowpix Zugriff erhalten soll.</translation>
    </message>
    <message>
        <source>You can close this page and go back to Stowpix.</source>
        <translation>Du kannst diese Seite schließen und zu Stowpix zurückkehren.</translation>
    </message>
    <message>
        <source>Stowpix was not given access in the browser.</source>
        <translation>Stowpix hat im Browser keinen Zugriff erhalten.</translation>
    </message>
    <message>
        <source>There is no player called %1.</source>
        <translation>Es gibt keinen Spieler namens %1.</translation>
    </message>
    <message>
        <source>That post has been deleted, or is hidden from you.</source>
        <translation>Dieser Beitrag wurde gelöscht oder ist für dich verborgen.</translation>
    </message>
    <message>
        <source>Stowpix only opens addresses that begin with https://.</source>
        <translation>Stowpix öffnet nur Adressen, die mit https:// beginnen.</translation>
    </message>
    <message>
        <source>STOWPIX_LOOPBACK is set, so %1 was not contacted.</source>
        <translation>STOWPIX_LOOPBACK ist gesetzt, daher wurde %1 nicht kontaktiert.</translation>
    </message>
    <message>
        <source>%1 is not signed in. Sign in again.</source>
        <translation>%1 ist nicht angemeldet. Melde dich erneut an.</translation>
    </message>
    <message>
        <source>Sign in to %1 first.</source>
        <translation>Melde dich zuerst bei %1 an.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>X does not let other apps read its posts. Drag or save the picture instead.</source>
        <translation>X lässt andere Apps seine Beiträge nicht lesen. Ziehe das Bild stattdessen hierher oder speichere es.</translation>
    </message>
    <message>
        <source>Use this account.</source>
        <translation>Dieses Konto verwenden.</translation>
    </message>
    <message>
        <source>Use this network.</source>
        <translation>Dieses Netzwerk verwenden.</translation>
    </message>
    <message>
        <source>Sign in first, with this handle or server.</source>
        <translation>Zuerst anmelden, mit diesem Handle oder Server.</translation>
    </message>
    <message>
        <source>%1 takes one of: %2.</source>
        <translation>%1 erwartet einen dieser Werte: %2.</translation>
    </message>
    <message>
        <source>Choose an account with --account, or a network with --network.</source>
        <translation>Wähle mit --account ein Konto oder mit --network ein Netzwerk.</translation>
    </message>
    <message>
        <source>Open this address in a browser on this computer:</source>
        <translation>Öffne diese Adresse in einem Browser auf diesem Computer:</translation>
    </message>
    <message>
        <source>There is no backup.</source>
        <translation>Es gibt keine Sicherung.</translation>
    </message>
    <message>
        <source>The damaged library has been moved to %1.</source>
        <translation>Die beschädigte Bibliothek wurde nach %1 verschoben.</translation>
    </message>
    <message>
        <source>Added: %1. Already there: %2.</source>
        <translation>Hinzugefügt: %1. Schon vorhanden: %2.</translation>
    </message>
    <message>
        <source>Write the whole library to this file.</source>
        <translation>Die ganze Bibliothek in diese Datei schreiben.</translation>
    </message>
    <message>
        <source>List the backups.</source>
        <translation>Die Sicherungen auflisten.</translation>
    </message>
    <message>
        <source>Back up the library.</source>
        <translation>Die Bibliothek sichern.</translation>
    </message>
    <message>
        <source>Go back to a backup: the latest, or the one named.</source>
        <translation>Zu einer Sicherung zurückkehren: der neuesten oder der genannten.</translation>
    </message>
    <message>
        <source>Add what an exported library holds.</source>
        <translation>Den Inhalt einer exportierten Bibliothek hinzufügen.</translation>
    </message>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>Ein JSON-Objekt pro Zeile ausgeben.</translation>
    </message>
    <message>
        <source>Also list every trait, part or entry.</source>
        <translation>Auch alle Merkmale, Teile und Einträge auflisten.</translation>
    </message>
    <message>
        <source>Describe each creation.</source>
        <translation>Jede Kreation beschreiben.</translation>
    </message>
    <message>
        <source>List the game formats.</source>
        <translation>Die Spielformate auflisten.</translation>
    </message>
    <message>
        <source>Read the input as this format.</source>
        <translation>Die Eingabe in diesem Format lesen.</translation>
    </message>
    <message>
        <source>There is no format “%1”. The formats are %2.</source>
        <translation>Es gibt kein Format „%1“. Die Formate sind %2.</translation>
    </message>
    <message>
        <source>Use the library in this folder.</source>
        <translation>Die Bibliothek in diesem Ordner verwenden.</translation>
    </message>
    <message>
        <source>There is no library in “%1”.</source>
        <translation>In „%1“ gibt es keine Bibliothek.</translation>
    </message>
    <message>
        <source>“stowpix-cli restore” brings back a backup.</source>
        <translation>„stowpix-cli restore“ stellt eine Sicherung wieder her.</translation>
    </message>
    <message>
        <source>Give more digits of the id.</source>
        <translation>Gib mehr Stellen der ID an.</translation>
    </message>
    <message>
        <source>Say where to write, with -o.</source>
        <translation>Gib mit -o an, wohin geschrieben werden soll.</translation>
    </message>
    <message>
        <source>Store creations in the library.</source>
        <translation>Kreationen in der Bibliothek speichern.</translation>
    </message>
    <message>
        <source>Only those with these words.</source>
        <translation>Nur die mit diesen Wörtern.</translation>
    </message>
    <message>
        <source>Only those of this kind.</source>
        <translation>Nur die dieser Art.</translation>
    </message>
    <message>
        <source>Only those with this tag.</source>
        <translation>Nur die mit diesem Schlagwort.</translation>
    </message>
    <message>
        <source>Only favourites.</source>
        <translation>Nur Favoriten.</translation>
    </message>
    <message>
        <source>List the trash.</source>
        <translation>Den Papierkorb auflisten.</translation>
    </message>
    <message>
        <source>List the library.</source>
        <translation>Die Bibliothek auflisten.</translation>
    </message>
    <message>
        <source>Use the shorter spelling, for posts.</source>
        <translation>Die kürzere Schreibweise verwenden, für Beiträge.</translation>
    </message>
    <message>
        <source>Write game files into this folder.</source>
        <translation>Spieldateien in diesen Ordner schreiben.</translation>
    </message>
    <message>
        <source>Write this format.</source>
        <translation>Dieses Format schreiben.</translation>
    </message>
    <message>
        <source>Write a card.</source>
        <translation>Eine Karte schreiben.</translation>
    </message>
    <message>
        <source>Get codes, cards or game files from the library.</source>
        <translation>Codes, Karten oder Spieldateien aus der Bibliothek holen.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Set the note</source>
        <translation>Die Notiz festlegen</translation>
    </message>
    <message>
        <source>Add a tag</source>
        <translation>Ein Schlagwort hinzufügen</translation>
    </message>
    <message>
        <source>Remove a tag</source>
        <translation>Ein Schlagwort entfernen</translation>
    </message>
    <message>
        <source>Add to favourites</source>
        <translation>Zu Favoriten hinzufügen</translation>
    </message>
    <message>
        <source>Remove from favourites</source>
        <translation>Aus Favoriten entfernen</translation>
    </message>
    <message>
        <source>Take out of the trash</source>
        <translation>Aus dem Papierkorb holen</translation>
    </message>
    <message>
        <source>Change names, notes, tags and favourites.</source>
        <translation>Namen, Notizen, Schlagwörter und Favoriten ändern.</translation>
    </message>
    <message>
        <source>Move creations to the trash.</source>
        <translation>Kreationen in den Papierkorb verschieben.</translation>
    </message>
    <message>
        <source>Delete what is in the trash, for good.</source>
        <translation>Den Inhalt des Papierkorbs endgültig löschen.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Aufruf: %1</translation>
    </message>
    <message>
        <source>An INPUT is a file, a folder, or - for standard input. Add --help to a command for its options.</source>
        <translation>Ein INPUT ist eine Datei, ein Ordner oder - für die Standardeingabe. Mit --help zeigt ein Befehl seine Optionen.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Die Ausgabe konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>The file to write, or a folder for many creations.</source>
        <translation>Die zu schreibende Datei, oder ein Ordner bei mehreren Kreationen.</translation>
    </message>
    <message numerus="yes">
        <source>The input holds %n creations, so OUT must be a folder.</source>
        <translation>
            <numerusform>Die Eingabe enthält %n Kreation, daher muss OUT ein Ordner sein.</numerusform>
            <numerusform>Die Eingabe enthält %n Kreationen, daher muss OUT ein Ordner sein.</numerusform>
        </translation>
    </message>
    <message>
        <source>Print a link that Stowpix opens.</source>
        <translation>Einen Link ausgeben, den Stowpix öffnet.</translation>
    </message>
    <message>
        <source>Put the code in a link to this page.</source>
        <translation>Den Code in einen Link zu dieser Seite setzen.</translation>
    </message>
    <message>
        <source>Print one code a line.</source>
        <translation>Einen Code pro Zeile ausgeben.</translation>
    </message>
    <message>
        <source>Show this picture instead of the portrait.</source>
        <translation>Dieses Bild statt des Porträts zeigen.</translation>
    </message>
    <message>
        <source>Write the same picture with nothing hidden in it.</source>
        <translation>Dasselbe Bild ohne versteckten Inhalt schreiben.</translation>
    </message>
    <message>
        <source>Write this format, whatever OUT is called.</source>
        <translation>Dieses Format schreiben, egal wie OUT heißt.</translation>
    </message>
    <message>
        <source>Write a file in a game&apos;s format.</source>
        <translation>Eine Datei im Format eines Spiels schreiben.</translation>
    </message>
    <message>
        <source>There is no keychain to keep the sign-in. Give --sign-in to post or pull instead.</source>
        <translation>Es gibt keinen Schlüsselbund, der die Anmeldung speichern könnte. Gib stattdessen --sign-in bei post oder pull an.</translation>
    </message>
    <message>
        <source>A post takes exactly one creation, so nothing was posted.</source>
        <translation>Ein Beitrag braucht genau eine Kreation, daher wurde nichts gepostet.</translation>
    </message>
    <message>
        <source>Nothing was posted. Open that address, and attach the picture from “stowpix-cli card”.</source>
        <translation>Es wurde nichts gepostet. Öffne diese Adresse und hänge das Bild aus „stowpix-cli card“ an.</translation>
    </message>
    <message>
        <source>It may have been posted. To try again without posting twice, add %1</source>
        <translation>Der Beitrag wurde vielleicht gepostet. Für einen neuen Versuch ohne Doppelpost ergänze %1</translation>
    </message>
    <message>
        <source>--pages takes a number above zero.</source>
        <translation>--pages erwartet eine Zahl größer als null.</translation>
    </message>
    <message>
        <source>It has a content warning. Add --sensitive to take it.</source>
        <translation>Der Beitrag hat eine Inhaltswarnung. Ergänze --sensitive, um ihn zu übernehmen.</translation>
    </message>
    <message>
        <source>The feed goes on. Raise --pages to read more of it.</source>
        <translation>Der Feed geht noch weiter. Erhöhe --pages, um mehr davon zu lesen.</translation>
    </message>
    <message>
        <source>Sign in to a network. A password is read from standard input.</source>
        <translation>Bei einem Netzwerk anmelden. Ein Passwort wird von der Standardeingabe gelesen.</translation>
    </message>
    <message>
        <source>Sign out of an account.</source>
        <translation>Von einem Konto abmelden.</translation>
    </message>
    <message>
        <source>List the accounts that are signed in.</source>
        <translation>Die angemeldeten Konten auflisten.</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Nachricht</translation>
    </message>
    <message>
        <source>Description of the picture</source>
        <translation>Bildbeschreibung</translation>
    </message>
    <message>
        <source>Who can see it</source>
        <translation>Sichtbarkeit</translation>
    </message>
    <message>
        <source>Leave the code out of the text.</source>
        <translation>Den Code im Text weglassen.</translation>
    </message>
    <message>
        <source>Finish a post that was cut off.</source>
        <translation>Einen unterbrochenen Beitrag abschließen.</translation>
    </message>
    <message>
        <source>Post a creation&apos;s card, and print the post&apos;s address.</source>
        <translation>Die Karte einer Kreation posten und die Adresse des Beitrags ausgeben.</translation>
    </message>
    <message>
        <source>Read at most this many pages.</source>
        <translation>Höchstens so viele Seiten lesen.</translation>
    </message>
    <message>
        <source>Also take posts with a content warning.</source>
        <translation>Auch Beiträge mit Inhaltswarnung übernehmen.</translation>
    </message>
    <message>
        <source>Store the creations in a feed, or behind a link.</source>
        <translation>Die Kreationen aus einem Feed oder hinter einem Link speichern.</translation>
    </message>
    <message>
        <source>Name one place: %1.</source>
        <translation>Gib genau eine Stelle an: %1.</translation>
    </message>
    <message>
        <source>“%1” is of type %2, not %3. Numbers take a decimal point.</source>
        <translation>„%1“ ist vom Typ %2, nicht %3. Zahlen werden mit Dezimalpunkt geschrieben.</translation>
    </message>
    <message>
        <source>The value to store, or for get to fall back on.</source>
        <translation>Der zu speichernde Wert, oder der Ersatzwert für get.</translation>
    </message>
    <message>
        <source>The day that it belongs to.</source>
        <translation>Der Tag, zu dem der Wert gehört.</translation>
    </message>
    <message>
        <source>The object whose entry it is. Without one, KEY names a stat.</source>
        <translation>Das Objekt, zu dem der Eintrag gehört. Ohne Objekt benennt KEY einen Statistikwert.</translation>
    </message>
    <message>
        <source>Write this file, and leave FILE as it is.</source>
        <translation>Diese Datei schreiben und FILE unverändert lassen.</translation>
    </message>
    <message>
        <source>Get or set a value in a world save.</source>
        <translation>Einen Wert in einem Welt-Spielstand lesen oder setzen.</translation>
    </message>
    <message>
        <source>Compare Two</source>
        <translation>Zwei vergleichen</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Show only what differs</source>
        <translation>Nur Unterschiede zeigen</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Pasted or dropped</source>
        <translation>Eingefügt oder abgelegt</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Other names</source>
        <translation>Weitere Namen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Add an Earlier Version</source>
        <translation>Frühere Version hinzufügen</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Tags, parted by commas</source>
        <translation>Schlagwörter, mit Kommas getrennt</translation>
    </message>
    <message>
        <source>A note, which stays in your library</source>
        <translation>Eine Notiz, die in deiner Bibliothek bleibt</translation>
    </message>
    <message>
        <source>Select a creation to see it and share it</source>
        <translation>Wähle eine Kreation, um sie anzusehen und zu teilen</translation>
    </message>
    <message numerus="yes">
        <source>%n creations</source>
        <translation>
            <numerusform>%n Kreation</numerusform>
            <numerusform>%n Kreationen</numerusform>
        </translation>
    </message>
    <message>
        <source>As it was until %1</source>
        <translation>Stand bis %1</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Porträt</translation>
    </message>
    <message>
        <source>Drag to turn</source>
        <translation>Zum Drehen ziehen</translation>
    </message>
    <message>
        <source>Scroll to zoom, drag to move</source>
        <translation>Scrollen zoomt, Ziehen verschiebt</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Sortierung</translation>
    </message>
    <message>
        <source>Search names, tags, notes and parts</source>
        <translation>Namen, Schlagwörter, Notizen und Teile suchen</translation>
    </message>
    <message>
        <source>Newest</source>
        <translation>Neueste</translation>
    </message>
    <message>
        <source>Oldest</source>
        <translation>Älteste</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Nach Name</translation>
    </message>
    <message>
        <source>By kind</source>
        <translation>Nach Art</translation>
    </message>
    <message>
        <source>Size of the tiles</source>
        <translation>Größe der Miniaturen</translation>
    </message>
    <message>
        <source>Your dogs, vehicles and levels live here</source>
        <translation>Hier wohnen deine Hunde, Fahrzeuge und Level</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Copy a code or a card anywhere, then press %1.</source>
        <translation>Kopiere irgendwo einen Code oder eine Karte und drücke %1.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Ablegen</translation>
    </message>
    <message>
        <source>Drag files, folders or pictures onto this window.</source>
        <translation>Ziehe Dateien, Ordner oder Bilder auf dieses Fenster.</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Durchsuchen</translation>
    </message>
    <message>
        <source>Press %1 to look through a folder and pick.</source>
        <translation>Drücke %1, um in einem Ordner zu stöbern und auszuwählen.</translation>
    </message>
    <message>
        <source>Nothing here matches your search.</source>
        <translation>Hier passt nichts zu deiner Suche.</translation>
    </message>
    <message>
        <source>There is nothing here.</source>
        <translation>Hier ist nichts.</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Favoriten</translation>
    </message>
    <message>
        <source>Trash</source>
        <translation>Papierkorb</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Schlagwörter</translation>
    </message>
    <message>
        <source>In your gallery</source>
        <translation>In deiner Galerie</translation>
    </message>
    <message>
        <source>Creations in the folder</source>
        <translation>Kreationen im Ordner</translation>
    </message>
    <message>
        <source>Include subfolders</source>
        <translation>Mit Unterordnern</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Add All</source>
        <translation>Alle hinzufügen</translation>
    </message>
    <message>
        <source>Add Selected</source>
        <translation>Auswahl hinzufügen</translation>
    </message>
    <message>
        <source>Looking at file %1 of %2…</source>
        <translation>Datei %1 von %2 wird geprüft…</translation>
    </message>
    <message>
        <source>“%1” is already there.</source>
        <translation>„%1“ ist schon vorhanden.</translation>
    </message>
    <message>
        <source>Added “%1”.</source>
        <translation>„%1“ hinzugefügt.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n creations.</source>
        <translation>
            <numerusform>%n Kreation hinzugefügt.</numerusform>
            <numerusform>%n Kreationen hinzugefügt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n were already there.</source>
        <translation>
            <numerusform>%n war schon vorhanden.</numerusform>
            <numerusform>%n waren schon vorhanden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Wird importiert…</translation>
    </message>
    <message>
        <source>You copied “%1”.</source>
        <translation>Du hast „%1“ kopiert.</translation>
    </message>
    <message numerus="yes">
        <source>You copied %n creations.</source>
        <translation>
            <numerusform>Du hast %n Kreation kopiert.</numerusform>
            <numerusform>Du hast %n Kreationen kopiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>The clipboard holds no text, picture or file.</source>
        <translation>Die Zwischenablage enthält weder Text noch Bild noch Datei.</translation>
    </message>
    <message>
        <source>Choose, paste or drop a picture.</source>
        <translation>Wähle ein Bild, füge eins ein oder lege es hier ab.</translation>
    </message>
    <message>
        <source>Tiles across</source>
        <translation>Kacheln waagerecht</translation>
    </message>
    <message>
        <source>Tiles down</source>
        <translation>Kacheln senkrecht</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Watch %1</source>
        <translation>%1 überwachen</translation>
    </message>
    <message numerus="yes">
        <source>%n creations arrived in a watched folder.</source>
        <translation>
            <numerusform>%n Kreation ist in einem überwachten Ordner angekommen.</numerusform>
            <numerusform>%n Kreationen sind in einem überwachten Ordner angekommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” was saved again. Its earlier version is kept.</source>
        <translation>„%1“ wurde erneut gespeichert. Die frühere Version bleibt erhalten.</translation>
    </message>
    <message>
        <source>“%1” arrived in a watched folder.</source>
        <translation>„%1“ ist in einem überwachten Ordner angekommen.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Watched folders</source>
        <translation>Überwachte Ordner</translation>
    </message>
    <message>
        <source>watched</source>
        <translation>überwacht</translation>
    </message>
    <message>
        <source>polled</source>
        <translation>abgefragt</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>failing</source>
        <translation>gestört</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Refused Files</source>
        <translation>Abgelehnte Dateien</translation>
    </message>
    <message>
        <source>Export Cards Here</source>
        <translation>Karten hierher exportieren</translation>
    </message>
    <message>
        <source>Stop Watching</source>
        <translation>Nicht mehr überwachen</translation>
    </message>
    <message numerus="yes">
        <source>Moved %n creations to the trash.</source>
        <translation>
            <numerusform>%n Kreation in den Papierkorb verschoben.</numerusform>
            <numerusform>%n Kreationen in den Papierkorb verschoben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Restored %n creations.</source>
        <translation>
            <numerusform>%n Kreation wiederhergestellt.</numerusform>
            <numerusform>%n Kreationen wiederhergestellt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n creations to the favourites.</source>
        <translation>
            <numerusform>%n Kreation zu den Favoriten hinzugefügt.</numerusform>
            <numerusform>%n Kreationen zu den Favoriten hinzugefügt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n creations out of the favourites.</source>
        <translation>
            <numerusform>%n Kreation aus den Favoriten entfernt.</numerusform>
            <numerusform>%n Kreationen aus den Favoriten entfernt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Renamed %n creations.</source>
        <translation>
            <numerusform>%n Kreation umbenannt.</numerusform>
            <numerusform>%n Kreationen umbenannt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed the note of %n creations.</source>
        <translation>
            <numerusform>Notiz von %n Kreation geändert.</numerusform>
            <numerusform>Notiz von %n Kreationen geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Changed the picture.</source>
        <translation>Bild geändert.</translation>
    </message>
    <message numerus="yes">
        <source>Changed the tags of %n creations.</source>
        <translation>
            <numerusform>Schlagwörter von %n Kreation geändert.</numerusform>
            <numerusform>Schlagwörter von %n Kreationen geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n creations for good? This cannot be undone.</source>
        <translation>
            <numerusform>%n Kreation endgültig löschen? Das lässt sich nicht rückgängig machen.</numerusform>
            <numerusform>%n Kreationen endgültig löschen? Das lässt sich nicht rückgängig machen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete everything in the trash for good? This cannot be undone.</source>
        <translation>Alles im Papierkorb endgültig löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Name, to be followed by a number</source>
        <translation>Name, an den eine Nummer angehängt wird</translation>
    </message>
    <message>
        <source>Deleted for good.</source>
        <translation>Endgültig gelöscht.</translation>
    </message>
    <message>
        <source>Stowpix libraries</source>
        <translation>Stowpix-Bibliotheken</translation>
    </message>
    <message>
        <source>Back Up Now</source>
        <translation>Jetzt sichern</translation>
    </message>
    <message>
        <source>Stowpix backs up your library by itself. Restoring a backup first backs up what you have now.</source>
        <translation>Stowpix sichert deine Bibliothek automatisch. Vor dem Wiederherstellen einer Sicherung wird der aktuelle Stand gesichert.</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Wird gesichert…</translation>
    </message>
    <message>
        <source>The library is backed up.</source>
        <translation>Die Bibliothek ist gesichert.</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Wird wiederhergestellt…</translation>
    </message>
    <message>
        <source>Restored the backup of %1.</source>
        <translation>Sicherung vom %1 wiederhergestellt.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Restore the backup of %1</source>
        <translation>Sicherung vom %1 wiederherstellen</translation>
    </message>
    <message>
        <source>The library was damaged. It has been set aside in %1.</source>
        <translation>Die Bibliothek war beschädigt. Sie wurde nach %1 verschoben.</translation>
    </message>
    <message>
        <source>It is no longer in the library.</source>
        <translation>Das ist nicht mehr in der Bibliothek.</translation>
    </message>
    <message>
        <source>Share game creations as short codes and sturdy picture cards.</source>
        <translation>Teile Kreationen aus Spielen als kurze Codes und robuste Bildkarten.</translation>
    </message>
    <message>
        <source>Watch this folder, and export cards into it.</source>
        <translation>Diesen Ordner überwachen und Karten dorthin exportieren.</translation>
    </message>
    <message>
        <source>Files, folders, codes or links to add.</source>
        <translation>Dateien, Ordner, Codes oder Links zum Hinzufügen.</translation>
    </message>
    <message>
        <source>Preview of the card</source>
        <translation>Vorschau der Karte</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Use the Portrait</source>
        <translation>Porträt verwenden</translation>
    </message>
    <message>
        <source>Your own picture</source>
        <translation>Dein eigenes Bild</translation>
    </message>
    <message>
        <source>Put a screenshot on the card instead of the portrait.</source>
        <translation>Setze statt des Porträts einen Screenshot auf die Karte.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Drag to frame the picture</source>
        <translation>Ziehen, um den Ausschnitt zu wählen</translation>
    </message>
    <message>
        <source>Spelling of the code</source>
        <translation>Schreibweise des Codes</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Einfach</translation>
    </message>
    <message>
        <source>Dense</source>
        <translation>Kompakt</translation>
    </message>
    <message>
        <source>More ways to share</source>
        <translation>Mehr Möglichkeiten zum Teilen</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>Wird vorbereitet…</translation>
    </message>
    <message>
        <source>Too long to show</source>
        <translation>Zu lang zum Anzeigen</translation>
    </message>
    <message numerus="yes">
        <source>%n characters.</source>
        <translation>
            <numerusform>%n Zeichen.</numerusform>
            <numerusform>%n Zeichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The dense code fits more sites.</source>
        <translation>Der kompakte Code passt auf mehr Websites.</translation>
    </message>
    <message>
        <source>Share the card where it does not fit.</source>
        <translation>Wo er nicht passt, teile die Karte.</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n codes.</source>
        <translation>
            <numerusform>%n Code kopiert.</numerusform>
            <numerusform>%n Codes kopiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copied it as its game reads it.</source>
        <translation>Im Format des Spiels kopiert.</translation>
    </message>
    <message>
        <source>Copied the card.</source>
        <translation>Karte kopiert.</translation>
    </message>
    <message>
        <source>That is too many to drag. Use “%1”.</source>
        <translation>Das sind zu viele zum Ziehen. Verwende „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n files.</source>
        <translation>
            <numerusform>%n Datei gespeichert.</numerusform>
            <numerusform>%n Dateien gespeichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Send to %1</source>
        <translation>An %1 senden</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Import As</source>
        <translation>Importieren als</translation>
    </message>
    <message>
        <source>Browse a Folder…</source>
        <translation>Ordner durchsuchen…</translation>
    </message>
    <message>
        <source>Level from a Picture…</source>
        <translation>Level aus einem Bild…</translation>
    </message>
    <message>
        <source>Add the Samples</source>
        <translation>Beispiele hinzufügen</translation>
    </message>
    <message>
        <source>Watch a Folder…</source>
        <translation>Ordner überwachen…</translation>
    </message>
    <message>
        <source>Export the Library…</source>
        <translation>Bibliothek exportieren…</translation>
    </message>
    <message>
        <source>Import a Library…</source>
        <translation>Bibliothek importieren…</translation>
    </message>
    <message>
        <source>Backups…</source>
        <translation>Sicherungen…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Paste As</source>
        <translation>Einfügen als</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Tags…</source>
        <translation>Schlagwörter…</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>Notiz…</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>Favorit</translation>
    </message>
    <message>
        <source>Move to Trash</source>
        <translation>In den Papierkorb</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Delete for Good…</source>
        <translation>Endgültig löschen…</translation>
    </message>
    <message>
        <source>Empty the Trash…</source>
        <translation>Papierkorb leeren…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Larger Tiles</source>
        <translation>Größere Miniaturen</translation>
    </message>
    <message>
        <source>Smaller Tiles</source>
        <translation>Kleinere Miniaturen</translation>
    </message>
    <message>
        <source>&amp;Share</source>
        <translation>&amp;Teilen</translation>
    </message>
    <message>
        <source>Copy Code</source>
        <translation>Code kopieren</translation>
    </message>
    <message>
        <source>Copy Dense Code</source>
        <translation>Kompakten Code kopieren</translation>
    </message>
    <message>
        <source>Copy for the Game</source>
        <translation>Für das Spiel kopieren</translation>
    </message>
    <message>
        <source>Copy Link</source>
        <translation>Link kopieren</translation>
    </message>
    <message>
        <source>Copy Card</source>
        <translation>Karte kopieren</translation>
    </message>
    <message>
        <source>Export Card</source>
        <translation>Karte exportieren</translation>
    </message>
    <message>
        <source>Design Card…</source>
        <translation>Karte gestalten…</translation>
    </message>
    <message>
        <source>Save Cards in a Folder…</source>
        <translation>Karten in einem Ordner speichern…</translation>
    </message>
    <message>
        <source>Save Codes in a Text File…</source>
        <translation>Codes in einer Textdatei speichern…</translation>
    </message>
    <message>
        <source>Save for a Game</source>
        <translation>Für ein Spiel speichern</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>About Stowpix</source>
        <translation>Über Stowpix</translation>
    </message>
    <message>
        <source>Stowpix Manual</source>
        <translation>Stowpix-Handbuch</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Themen</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message numerus="yes">
        <source>%n were refused.</source>
        <translation>
            <numerusform>%n wurde abgelehnt.</numerusform>
            <numerusform>%n wurden abgelehnt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste a code or a card, or drop files anywhere.</source>
        <translation>Füge einen Code oder eine Karte ein oder lege Dateien irgendwo ab.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Offer to add creations that I copy</source>
        <translation>Anbieten, kopierte Kreationen hinzuzufügen</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Zwischenablage</translation>
    </message>
    <message>
        <source>Nothing else is kept, and passwords are skipped.</source>
        <translation>Sonst wird nichts gespeichert, und Passwörter werden übersprungen.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The language changes when Stowpix next starts.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Stowpix.</translation>
    </message>
    <message>
        <source>Watched folder</source>
        <translation>Überwachter Ordner</translation>
    </message>
    <message>
        <source>Cards are exported here, and whatever you put here is added.</source>
        <translation>Karten werden hierher exportiert, und alles, was du hier ablegst, wird hinzugefügt.</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Orte</translation>
    </message>
    <message>
        <source>Row %1 is shorter than others. The file may be cut short.</source>
        <translation>Zeile %1 ist kürzer als andere. Die Datei ist vielleicht unvollständig.</translation>
    </message>
    <message>
        <source>“%1” is not the address of a web page.</source>
        <translation>„%1“ ist nicht die Adresse einer Webseite.</translation>
    </message>
    <message>
        <source>Post…</source>
        <translation>Posten…</translation>
    </message>
    <message>
        <source>Accounts…</source>
        <translation>Konten…</translation>
    </message>
    <message>
        <source>Add What I Repost</source>
        <translation>Meine Reposts hinzufügen</translation>
    </message>
    <message>
        <source>Page for links</source>
        <translation>Seite für Links</translation>
    </message>
    <message>
        <source>Links carry the code to this page. Without one, they open Stowpix.</source>
        <translation>Links bringen den Code zu dieser Seite. Ohne Seite öffnen sie Stowpix.</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Konto</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Accounts</source>
        <translation>Konten</translation>
    </message>
    <message>
        <source>Sign In</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>Add an account</source>
        <translation>Konto hinzufügen</translation>
    </message>
    <message>
        <source>Sign Out</source>
        <translation>Abmelden</translation>
    </message>
    <message>
        <source>Signing in…</source>
        <translation>Anmeldung läuft…</translation>
    </message>
    <message>
        <source>Waiting for your browser…</source>
        <translation>Warten auf deinen Browser…</translation>
    </message>
    <message>
        <source>No browser could be opened. The address is on the clipboard: paste it into one.</source>
        <translation>Es ließ sich kein Browser öffnen. Die Adresse ist in der Zwischenablage: Füge sie in einen Browser ein.</translation>
    </message>
    <message>
        <source>There is no keychain here, so you stay signed in only until Stowpix closes.</source>
        <translation>Hier gibt es keinen Schlüsselbund, daher bleibst du nur angemeldet, bis Stowpix beendet wird.</translation>
    </message>
    <message>
        <source>Include the code</source>
        <translation>Code anhängen</translation>
    </message>
    <message>
        <source>Post</source>
        <translation>Posten</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>%1 follows your message.</source>
        <translation>%1 wird an deine Nachricht angehängt.</translation>
    </message>
    <message>
        <source>%1 follows your message. The code does not fit, but the card holds it all.</source>
        <translation>%1 wird an deine Nachricht angehängt. Der Code passt nicht, aber die Karte enthält alles.</translation>
    </message>
    <message>
        <source>%1 and the code follow your message.</source>
        <translation>%1 und der Code werden an deine Nachricht angehängt.</translation>
    </message>
    <message>
        <source>%1 opens in your browser with this text, and the card is copied. Paste it into the post.</source>
        <translation>%1 öffnet sich mit diesem Text in deinem Browser, und die Karte wird kopiert. Füge sie in den Beitrag ein.</translation>
    </message>
    <message>
        <source>It may have been posted. Pressing Post again will not post it twice.</source>
        <translation>Der Beitrag wurde vielleicht gepostet. Ein erneuter Klick auf „Posten“ postet ihn nicht doppelt.</translation>
    </message>
    <message>
        <source>Posting…</source>
        <translation>Wird gepostet…</translation>
    </message>
    <message>
        <source>No browser could be opened.</source>
        <translation>Es ließ sich kein Browser öffnen.</translation>
    </message>
    <message>
        <source>Open the Post</source>
        <translation>Beitrag öffnen</translation>
    </message>
    <message>
        <source>Posted “%1”.</source>
        <translation>„%1“ gepostet.</translation>
    </message>
    <message>
        <source>Feeds</source>
        <translation>Feeds</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Type a player&apos;s handle to see what they have shared.</source>
        <translation>Gib ein Handle ein, um zu sehen, was diese Person geteilt hat.</translation>
    </message>
    <message>
        <source>Looking for creations…</source>
        <translation>Kreationen werden gesucht…</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>No post here holds a creation.</source>
        <translation>Kein Beitrag hier enthält eine Kreation.</translation>
    </message>
    <message>
        <source>That is all.</source>
        <translation>Das ist alles.</translation>
    </message>
    <message>
        <source>The last few pages held no creation.</source>
        <translation>Die letzten Seiten enthielten keine Kreation.</translation>
    </message>
    <message>
        <source>Look Further</source>
        <translation>Weitersuchen</translation>
    </message>
    <message>
        <source>Following</source>
        <translation>Folge ich</translation>
    </message>
    <message>
        <source>My reposts</source>
        <translation>Meine Reposts</translation>
    </message>
    <message>
        <source>My likes</source>
        <translation>Meine Likes</translation>
    </message>
    <message>
        <source>A player</source>
        <translation>Ein Spieler</translation>
    </message>
    <message numerus="yes">
        <source>Added %n creations that you reposted.</source>
        <translation>
            <numerusform>%n Kreation hinzugefügt, die du repostet hast.</numerusform>
            <numerusform>%n Kreationen hinzugefügt, die du repostet hast.</numerusform>
        </translation>
    </message>
    <message>
        <source>Like</source>
        <translation>Liken</translation>
    </message>
    <message>
        <source>Repost</source>
        <translation>Reposten</translation>
    </message>
    <message>
        <source>A newer version made this card: update Stowpix to open it.</source>
        <translation>Diese Karte stammt aus einer neueren Version: Aktualisiere Stowpix, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>A newer version of Wobbledogs made this dog, so its traits may be shown wrongly.</source>
        <translation>Dieser Hund stammt aus einer neueren Version von Wobbledogs, daher werden seine Merkmale vielleicht falsch angezeigt.</translation>
    </message>
    <message>
        <source>The Wobbledogs code on line %1 was cut short or altered.</source>
        <translation>Der Wobbledogs-Code in Zeile %1 wurde gekürzt oder verändert.</translation>
    </message>
    <message>
        <source>The pixel map&apos;s colours were changed. Ask for the original PNG file.</source>
        <translation>Die Farben der Pixel-Map wurden verändert. Bitte um die originale PNG-Datei.</translation>
    </message>
    <message>
        <source>RawTech cannot hold the creator&apos;s name.</source>
        <translation>RawTech kann den Namen des Erstellers nicht speichern.</translation>
    </message>
    <message>
        <source>the disk is full or has failed</source>
        <translation>der Datenträger ist voll oder defekt</translation>
    </message>
    <message>
        <source>Handle or profile link</source>
        <translation>Handle oder Profillink</translation>
    </message>
    <message>
        <source>Sign in to %1 to collect the creations that players post there.</source>
        <translation>Melde dich bei %1 an, um die Kreationen zu sammeln, die dort gepostet werden.</translation>
    </message>
    <message>
        <source>Date added</source>
        <translation>Hinzugefügt am</translation>
    </message>
    <message>
        <source>OUT is the input, and some of it would be lost. Choose another name.</source>
        <translation>OUT ist die Eingabe, und ein Teil davon ginge verloren. Wähle einen anderen Namen.</translation>
    </message>
</context>
</TS>
