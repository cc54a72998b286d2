<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>Text</name>
    <message>
        <source>Its compressed data is damaged or cut short.</source>
        <translation>Les données compressées sont endommagées ou tronquées.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>Lecture impossible&#x202f;: %1.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>Impossible d’écrire %1&#x202f;: %2.</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>Ce n’est pas un fichier ordinaire.</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>le dossier ne peut pas être créé</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Sans nom</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MB for a file.</source>
        <translation>La taille dépasse la limite de %1 Mo par fichier.</translation>
    </message>
    <message>
        <source>Unpacked, it is larger than the limit of %1 MB.</source>
        <translation>Une fois décompressé, le contenu dépasse la limite de %1 Mo.</translation>
    </message>
    <message>
        <source>The level has more than the limit of %1 million cells.</source>
        <translation>Le niveau dépasse la limite de %1 millions de cases.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 blocks or items.</source>
        <translation>La limite de %1 blocs ou éléments est dépassée.</translation>
    </message>
    <message>
        <source>The picture is larger than the limit of %1 megapixels.</source>
        <translation>L’image dépasse la limite de %1 mégapixels.</translation>
    </message>
    <message>
        <source>It is nested deeper than the limit of %1 levels.</source>
        <translation>La limite de %1 niveaux d’imbrication est dépassée.</translation>
    </message>
    <message>
        <source>It holds more than the limit of %1 separate values.</source>
        <translation>La limite de %1 valeurs individuelles est dépassée.</translation>
    </message>
    <message>
        <source>It is not a picture that Stowpix can open.</source>
        <translation>Ce n’est pas une image que Stowpix peut ouvrir.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>L’image est endommagée ou tronquée.</translation>
    </message>
    <message>
        <source>Send this card as a file: it does not survive resizing or recompression.</source>
        <translation>Envoyez cette carte comme fichier&#x202f;: elle ne résiste ni au redimensionnement ni à la recompression.</translation>
    </message>
    <message>
        <source>This card survives recompression, small previews and screenshots.</source>
        <translation>Cette carte résiste à la recompression, aux petits aperçus et aux captures d’écran.</translation>
    </message>
    <message>
        <source>This card survives recompression and screenshots, but not the smallest previews.</source>
        <translation>Cette carte résiste à la recompression et aux captures d’écran, mais pas aux plus petits aperçus.</translation>
    </message>
    <message>
        <source>This card survives light recompression, but not every site. A file is safest.</source>
        <translation>Cette carte résiste à une recompression légère, mais pas à tous les sites. Un fichier reste le plus sûr.</translation>
    </message>
    <message>
        <source>The card could not be read back, so it was not made.</source>
        <translation>La carte n’a pas pu être relue et n’a donc pas été créée.</translation>
    </message>
    <message>
        <source>The picture holds no creation.</source>
        <translation>L’image ne contient aucune création.</translation>
    </message>
    <message>
        <source>This card is too small or too damaged to read. Ask for the full-size picture, or for the code.</source>
        <translation>Cette carte est trop petite ou trop endommagée pour être lue. Demandez l’image en taille réelle, ou le code.</translation>
    </message>
    <message>
        <source>Send as a file</source>
        <translation>Envoyer en fichier</translation>
    </message>
    <message>
        <source>Drop this picture into Stowpix to open it.</source>
        <translation>Glissez cette image dans Stowpix pour l’ouvrir.</translation>
    </message>
    <message>
        <source>This card only works as the original file. Ask for it to be sent as a file.</source>
        <translation>Cette carte ne fonctionne qu’avec le fichier d’origine. Demandez qu’on vous l’envoie comme fichier.</translation>
    </message>
    <message>
        <source>Its code did not read back as the same creation, so none was made.</source>
        <translation>Une fois relu, le code ne redonnait pas la même création&#x202f;: il n’a donc pas été créé.</translation>
    </message>
    <message>
        <source>The code has been altered. Ask for it again.</source>
        <translation>Le code a été altéré. Redemandez-le.</translation>
    </message>
    <message>
        <source>The code is cut short, or has lost or gained characters. Copy all of it again.</source>
        <translation>Le code est tronqué, ou a des caractères en moins ou en trop. Copiez-le à nouveau en entier.</translation>
    </message>
    <message>
        <source>Its content is damaged.</source>
        <translation>Le contenu est endommagé.</translation>
    </message>
    <message>
        <source>A newer version made this: update Stowpix to open it.</source>
        <translation>Ceci provient d’une version plus récente&#x202f;: mettez Stowpix à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>The folder holds no creation.</source>
        <translation>Le dossier ne contient aucune création.</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>L’importation a été annulée.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Le contenu est vide.</translation>
    </message>
    <message>
        <source>It is not a picture, Unicode text or a game file that Stowpix knows.</source>
        <translation>Ce n’est ni une image, ni du texte Unicode, ni un fichier de jeu connu de Stowpix.</translation>
    </message>
    <message>
        <source>It is not in a game format that Stowpix knows.</source>
        <translation>Ce n’est pas un format de jeu connu de Stowpix.</translation>
    </message>
    <message>
        <source>The text holds no code and no level.</source>
        <translation>Le texte ne contient ni code ni niveau.</translation>
    </message>
    <message>
        <source>It holds no creation.</source>
        <translation>Aucune création ne s’y trouve.</translation>
    </message>
    <message>
        <source>It cannot be saved as %1. Its formats are %2.</source>
        <translation>Enregistrement impossible au format %1. Formats possibles&#x202f;: %2.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>néant</translation>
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
            <numerusform>Avec %n tête, patte, queue ou aile, ce chien risque de ralentir le jeu.</numerusform>
            <numerusform>Avec %n têtes, pattes, queues et ailes, ce chien risque de ralentir le jeu.</numerusform>
        </translation>
    </message>
    <message>
        <source>This dog&apos;s genes are irregular. It may be a true oddity, or its code may have been cut or altered on the way: the game&apos;s codes cannot show which.</source>
        <translation>Les gènes de ce chien sont irréguliers. C’est peut-être une vraie curiosité, ou bien son code a été tronqué ou altéré en route&#x202f;: les codes du jeu ne permettent pas de le savoir.</translation>
    </message>
    <message numerus="yes">
        <source>%n heads</source>
        <translation>
            <numerusform>%n tête</numerusform>
            <numerusform>%n têtes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n legs</source>
        <translation>
            <numerusform>%n patte</numerusform>
            <numerusform>%n pattes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tails</source>
        <translation>
            <numerusform>%n queue</numerusform>
            <numerusform>%n queues</numerusform>
        </translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Lueur</translation>
    </message>
    <message>
        <source>Metallic</source>
        <translation>Métallisé</translation>
    </message>
    <message>
        <source>Gloss</source>
        <translation>Brillance</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Épaisseur</translation>
    </message>
    <message>
        <source>Upper length</source>
        <translation>Longueur du haut</translation>
    </message>
    <message>
        <source>Lower length</source>
        <translation>Longueur du bas</translation>
    </message>
    <message>
        <source>Stance</source>
        <translation>Écartement</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>Têtes</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>Yeux</translation>
    </message>
    <message>
        <source>Mouth</source>
        <translation>Bouche</translation>
    </message>
    <message>
        <source>Nose</source>
        <translation>Truffe</translation>
    </message>
    <message>
        <source>Snout</source>
        <translation>Museau</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Angle</translation>
    </message>
    <message>
        <source>Ears</source>
        <translation>Oreilles</translation>
    </message>
    <message>
        <source>Curl</source>
        <translation>Courbure</translation>
    </message>
    <message>
        <source>Horns</source>
        <translation>Cornes</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Voix</translation>
    </message>
    <message>
        <source>ordinary</source>
        <translation>ordinaire</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacité</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densité</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Âge</translation>
    </message>
    <message>
        <source>Time at this age</source>
        <translation>Temps à cet âge</translation>
    </message>
    <message>
        <source>Extra life from birth</source>
        <translation>Bonus de vie inné</translation>
    </message>
    <message>
        <source>Extra life earned</source>
        <translation>Bonus de vie acquis</translation>
    </message>
    <message>
        <source>Personality</source>
        <translation>Caractère</translation>
    </message>
    <message>
        <source>early format</source>
        <translation>ancien format</translation>
    </message>
    <message>
        <source>looks unknown</source>
        <translation>apparence inconnue</translation>
    </message>
    <message>
        <source>This code is from before Wobbledogs was released. The game no longer reads it, and what its genes mean is not known.</source>
        <translation>Ce code date d’avant la sortie de Wobbledogs. Le jeu ne le lit plus, et la signification de ses gènes est inconnue.</translation>
    </message>
    <message>
        <source>Legs</source>
        <translation>Pattes</translation>
    </message>
    <message>
        <source>Tails</source>
        <translation>Queues</translation>
    </message>
    <message>
        <source>Wings</source>
        <translation>Ailes</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Visage</translation>
    </message>
    <message>
        <source>Carried genes</source>
        <translation>Gènes portés</translation>
    </message>
    <message>
        <source>%1 gene</source>
        <translation>gène %1</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Corps</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Front legs</source>
        <translation>Pattes avant</translation>
    </message>
    <message>
        <source>Back legs</source>
        <translation>Pattes arrière</translation>
    </message>
    <message>
        <source>Body, tails and wings</source>
        <translation>Corps, queues et ailes</translation>
    </message>
    <message>
        <source>Heads and legs</source>
        <translation>Têtes et pattes</translation>
    </message>
    <message>
        <source>Nose, ears and horns</source>
        <translation>Truffe, oreilles et cornes</translation>
    </message>
    <message>
        <source>Gene version</source>
        <translation>Version des gènes</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Chien</translation>
    </message>
    <message>
        <source>Dogs</source>
        <translation>Chiens</translation>
    </message>
    <message>
        <source>It holds no Wobbledogs code.</source>
        <translation>Aucun code Wobbledogs ne s’y trouve.</translation>
    </message>
    <message>
        <source>puppy</source>
        <translation>chiot</translation>
    </message>
    <message>
        <source>juvenile</source>
        <translation>juvénile</translation>
    </message>
    <message>
        <source>teen</source>
        <translation>adolescent</translation>
    </message>
    <message>
        <source>young adult</source>
        <translation>jeune adulte</translation>
    </message>
    <message>
        <source>adult</source>
        <translation>adulte</translation>
    </message>
    <message>
        <source>ancient</source>
        <translation>vénérable</translation>
    </message>
    <message>
        <source>ageless</source>
        <translation>sans âge</translation>
    </message>
    <message>
        <source>round eyes</source>
        <translation>yeux ronds</translation>
    </message>
    <message>
        <source>double eyes</source>
        <translation>yeux doubles</translation>
    </message>
    <message>
        <source>spider eyes</source>
        <translation>yeux d’araignée</translation>
    </message>
    <message>
        <source>hex eyes</source>
        <translation>yeux hexagonaux</translation>
    </message>
    <message>
        <source>slim eyes</source>
        <translation>yeux fins</translation>
    </message>
    <message>
        <source>puck eyes</source>
        <translation>yeux en palet</translation>
    </message>
    <message>
        <source>mitosis eyes</source>
        <translation>yeux en mitose</translation>
    </message>
    <message>
        <source>lidded eyes</source>
        <translation>yeux à paupières</translation>
    </message>
    <message>
        <source>oblong eyes</source>
        <translation>yeux oblongs</translation>
    </message>
    <message>
        <source>concerned eyes</source>
        <translation>yeux inquiets</translation>
    </message>
    <message>
        <source>triangle eyes</source>
        <translation>yeux triangulaires</translation>
    </message>
    <message>
        <source>square eyes</source>
        <translation>yeux carrés</translation>
    </message>
    <message>
        <source>lashed eyes</source>
        <translation>yeux à cils</translation>
    </message>
    <message>
        <source>spiral eyes</source>
        <translation>yeux en spirale</translation>
    </message>
    <message>
        <source>pupilless eyes</source>
        <translation>yeux sans pupilles</translation>
    </message>
    <message>
        <source>keyhole eyes</source>
        <translation>yeux en trou de serrure</translation>
    </message>
    <message>
        <source>grinning mouth</source>
        <translation>bouche souriante</translation>
    </message>
    <message>
        <source>gaping mouth</source>
        <translation>bouche bée</translation>
    </message>
    <message>
        <source>diamond mouth</source>
        <translation>bouche en losange</translation>
    </message>
    <message>
        <source>wiseguy mouth</source>
        <translation>bouche narquoise</translation>
    </message>
    <message>
        <source>wobbly mouth</source>
        <translation>bouche tremblante</translation>
    </message>
    <message>
        <source>boomerang mouth</source>
        <translation>bouche en boomerang</translation>
    </message>
    <message>
        <source>smug mouth</source>
        <translation>bouche suffisante</translation>
    </message>
    <message>
        <source>toothy mouth</source>
        <translation>bouche à grandes dents</translation>
    </message>
    <message>
        <source>panting mouth</source>
        <translation>bouche haletante</translation>
    </message>
    <message>
        <source>blank mouth</source>
        <translation>bouche inexpressive</translation>
    </message>
    <message>
        <source>cheeky mouth</source>
        <translation>bouche joufflue</translation>
    </message>
    <message>
        <source>simple mouth</source>
        <translation>bouche simple</translation>
    </message>
    <message>
        <source>pointed mouth</source>
        <translation>bouche pointue</translation>
    </message>
    <message>
        <source>round nose</source>
        <translation>truffe ronde</translation>
    </message>
    <message>
        <source>wide nose</source>
        <translation>truffe large</translation>
    </message>
    <message>
        <source>square nose</source>
        <translation>truffe carrée</translation>
    </message>
    <message>
        <source>pug nose</source>
        <translation>truffe de carlin</translation>
    </message>
    <message>
        <source>mallow nose</source>
        <translation>truffe guimauve</translation>
    </message>
    <message>
        <source>wedge nose</source>
        <translation>truffe en biseau</translation>
    </message>
    <message>
        <source>greyhound nose</source>
        <translation>truffe de lévrier</translation>
    </message>
    <message>
        <source>bulb nose</source>
        <translation>truffe en bulbe</translation>
    </message>
    <message>
        <source>half-mallow nose</source>
        <translation>truffe demi-guimauve</translation>
    </message>
    <message>
        <source>shepherd ears</source>
        <translation>oreilles de berger</translation>
    </message>
    <message>
        <source>tilted ears</source>
        <translation>oreilles inclinées</translation>
    </message>
    <message>
        <source>blunt ears</source>
        <translation>oreilles arrondies</translation>
    </message>
    <message>
        <source>capsule ears</source>
        <translation>oreilles en capsule</translation>
    </message>
    <message>
        <source>twisted ears</source>
        <translation>oreilles torsadées</translation>
    </message>
    <message>
        <source>bulbous ears</source>
        <translation>oreilles bulbeuses</translation>
    </message>
    <message>
        <source>cross ears</source>
        <translation>oreilles en croix</translation>
    </message>
    <message>
        <source>bent ears</source>
        <translation>oreilles pliées</translation>
    </message>
    <message>
        <source>conical ears</source>
        <translation>oreilles coniques</translation>
    </message>
    <message>
        <source>wavy ears</source>
        <translation>oreilles ondulées</translation>
    </message>
    <message>
        <source>arced tail</source>
        <translation>queue arquée</translation>
    </message>
    <message>
        <source>curly tail</source>
        <translation>queue en tire-bouchon</translation>
    </message>
    <message>
        <source>stiff tail</source>
        <translation>queue raide</translation>
    </message>
    <message>
        <source>nub tail</source>
        <translation>queue courte</translation>
    </message>
    <message>
        <source>flowy tail</source>
        <translation>queue flottante</translation>
    </message>
    <message>
        <source>upright tail</source>
        <translation>queue dressée</translation>
    </message>
    <message>
        <source>whip tail</source>
        <translation>queue en fouet</translation>
    </message>
    <message>
        <source>fancy tail</source>
        <translation>queue élégante</translation>
    </message>
    <message>
        <source>bun tail</source>
        <translation>queue en pompon</translation>
    </message>
    <message>
        <source>feral tail</source>
        <translation>queue sauvage</translation>
    </message>
    <message>
        <source>three-pronged tail</source>
        <translation>queue à trois pointes</translation>
    </message>
    <message>
        <source>bulbous tail</source>
        <translation>queue bulbeuse</translation>
    </message>
    <message>
        <source>paddle tail</source>
        <translation>queue en pagaie</translation>
    </message>
    <message>
        <source>plume tail</source>
        <translation>queue en panache</translation>
    </message>
    <message>
        <source>bat wings</source>
        <translation>ailes de chauve-souris</translation>
    </message>
    <message>
        <source>insect wings</source>
        <translation>ailes d’insecte</translation>
    </message>
    <message>
        <source>paradise wings</source>
        <translation>ailes de paradisier</translation>
    </message>
    <message>
        <source>angel wings</source>
        <translation>ailes d’ange</translation>
    </message>
    <message>
        <source>vulture wings</source>
        <translation>ailes de vautour</translation>
    </message>
    <message>
        <source>nub horns</source>
        <translation>cornes courtes</translation>
    </message>
    <message>
        <source>thick horns</source>
        <translation>cornes épaisses</translation>
    </message>
    <message>
        <source>thin horns</source>
        <translation>cornes fines</translation>
    </message>
    <message>
        <source>curled horns</source>
        <translation>cornes enroulées</translation>
    </message>
    <message>
        <source>splotches</source>
        <translation>taches</translation>
    </message>
    <message>
        <source>stripes</source>
        <translation>rayures</translation>
    </message>
    <message>
        <source>repeating pattern</source>
        <translation>motif répété</translation>
    </message>
    <message>
        <source>black</source>
        <translation>noir</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blanc</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>gris</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>rose</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rouge</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>marron</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orange</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>jaune</translation>
    </message>
    <message>
        <source>green</source>
        <translation>vert</translation>
    </message>
    <message>
        <source>turquoise</source>
        <translation>turquoise</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>bleu</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>violet</translation>
    </message>
    <message>
        <source>social</source>
        <translation>sociable</translation>
    </message>
    <message>
        <source>aloof</source>
        <translation>distant</translation>
    </message>
    <message>
        <source>energetic</source>
        <translation>énergique</translation>
    </message>
    <message>
        <source>lazy</source>
        <translation>paresseux</translation>
    </message>
    <message>
        <source>gluttonous</source>
        <translation>glouton</translation>
    </message>
    <message>
        <source>picky</source>
        <translation>difficile</translation>
    </message>
    <message>
        <source>polite</source>
        <translation>poli</translation>
    </message>
    <message>
        <source>rude</source>
        <translation>malpoli</translation>
    </message>
    <message>
        <source>peaceful</source>
        <translation>paisible</translation>
    </message>
    <message>
        <source>antagonistic</source>
        <translation>bagarreur</translation>
    </message>
    <message>
        <source>unpettable</source>
        <translation>déteste les caresses</translation>
    </message>
    <message>
        <source>loud</source>
        <translation>bruyant</translation>
    </message>
    <message>
        <source>quiet</source>
        <translation>silencieux</translation>
    </message>
    <message>
        <source>high voice</source>
        <translation>voix aiguë</translation>
    </message>
    <message>
        <source>low voice</source>
        <translation>voix grave</translation>
    </message>
    <message>
        <source>hoarse voice</source>
        <translation>voix rauque</translation>
    </message>
    <message>
        <source>missing leg</source>
        <translation>patte manquante</translation>
    </message>
    <message>
        <source>triangle eye</source>
        <translation>œil triangulaire</translation>
    </message>
    <message>
        <source>wing</source>
        <translation>aile</translation>
    </message>
    <message>
        <source>missing wing</source>
        <translation>aile manquante</translation>
    </message>
    <message>
        <source>evil wing</source>
        <translation>aile maléfique</translation>
    </message>
    <message>
        <source>feather</source>
        <translation>plume</translation>
    </message>
    <message>
        <source>horn</source>
        <translation>corne</translation>
    </message>
    <message>
        <source>centre horn</source>
        <translation>corne centrale</translation>
    </message>
    <message>
        <source>curled horn</source>
        <translation>corne enroulée</translation>
    </message>
    <message>
        <source>nub horn</source>
        <translation>corne courte</translation>
    </message>
    <message>
        <source>thick horn</source>
        <translation>corne épaisse</translation>
    </message>
    <message>
        <source>thin horn</source>
        <translation>corne fine</translation>
    </message>
    <message>
        <source>stripe</source>
        <translation>rayure</translation>
    </message>
    <message>
        <source>spot</source>
        <translation>tache</translation>
    </message>
    <message>
        <source>curled tail</source>
        <translation>queue enroulée</translation>
    </message>
    <message>
        <source>limp tail</source>
        <translation>queue tombante</translation>
    </message>
    <message>
        <source>flat tail</source>
        <translation>queue plate</translation>
    </message>
    <message>
        <source>rounded tail</source>
        <translation>queue arrondie</translation>
    </message>
    <message>
        <source>repeated tail</source>
        <translation>queue répétée</translation>
    </message>
    <message>
        <source>thin tail</source>
        <translation>queue fine</translation>
    </message>
    <message>
        <source>solid tail</source>
        <translation>queue massive</translation>
    </message>
    <message>
        <source>small pupil</source>
        <translation>petite pupille</translation>
    </message>
    <message>
        <source>eyelid</source>
        <translation>paupière</translation>
    </message>
    <message>
        <source>oblong eye</source>
        <translation>œil oblong</translation>
    </message>
    <message>
        <source>extra pupil</source>
        <translation>pupille en plus</translation>
    </message>
    <message>
        <source>long eye</source>
        <translation>œil allongé</translation>
    </message>
    <message>
        <source>horizontal eye</source>
        <translation>œil horizontal</translation>
    </message>
    <message>
        <source>missing pupil</source>
        <translation>pupille manquante</translation>
    </message>
    <message>
        <source>decorative eye</source>
        <translation>œil décoratif</translation>
    </message>
    <message>
        <source>eyelash</source>
        <translation>cil</translation>
    </message>
    <message>
        <source>spiral eye</source>
        <translation>œil en spirale</translation>
    </message>
    <message>
        <source>geometric eye</source>
        <translation>œil géométrique</translation>
    </message>
    <message>
        <source>stretched nose</source>
        <translation>truffe étirée</translation>
    </message>
    <message>
        <source>flat nose</source>
        <translation>truffe plate</translation>
    </message>
    <message>
        <source>repeated nose</source>
        <translation>truffe répétée</translation>
    </message>
    <message>
        <source>filled ear</source>
        <translation>oreille pleine</translation>
    </message>
    <message>
        <source>floppy ear</source>
        <translation>oreille tombante</translation>
    </message>
    <message>
        <source>sharp ear</source>
        <translation>oreille pointue</translation>
    </message>
    <message>
        <source>conical ear</source>
        <translation>oreille conique</translation>
    </message>
    <message>
        <source>uneven ear</source>
        <translation>oreille asymétrique</translation>
    </message>
    <message>
        <source>tooth</source>
        <translation>dent</translation>
    </message>
    <message>
        <source>missing tooth</source>
        <translation>dent manquante</translation>
    </message>
    <message>
        <source>V mouth</source>
        <translation>bouche en V</translation>
    </message>
    <message>
        <source>open mouth</source>
        <translation>bouche ouverte</translation>
    </message>
    <message>
        <source>frown</source>
        <translation>moue</translation>
    </message>
    <message>
        <source>cheek</source>
        <translation>joue</translation>
    </message>
    <message>
        <source>cut-off mouth</source>
        <translation>bouche coupée</translation>
    </message>
    <message>
        <source>wiggly mouth</source>
        <translation>bouche ondulée</translation>
    </message>
    <message>
        <source>Wobbledogs code</source>
        <translation>Code Wobbledogs</translation>
    </message>
    <message>
        <source>This Wobbledogs code was cut short or altered. Chat programs can hide some of its characters: ask for it again between backticks.</source>
        <translation>Ce code Wobbledogs a été tronqué ou altéré. Les messageries peuvent masquer certains de ses caractères&#x202f;: redemandez-le entre accents graves (backticks).</translation>
    </message>
    <message>
        <source>It holds too many damaged Wobbledogs codes to search. Try a part of it.</source>
        <translation>Il y a trop de codes Wobbledogs endommagés pour tout examiner. Essayez avec une partie seulement.</translation>
    </message>
    <message>
        <source>A Wobbledogs code cannot hold the emoji in this dog&apos;s name.</source>
        <translation>Un code Wobbledogs ne peut pas contenir les émojis du nom de ce chien.</translation>
    </message>
    <message>
        <source>The layer “%1”</source>
        <translation>Le calque «&#x202f;%1&#x202f;»</translation>
    </message>
    <message>
        <source>The level</source>
        <translation>Le niveau</translation>
    </message>
    <message>
        <source>Construct tilemap</source>
        <translation>Tilemap Construct</translation>
    </message>
    <message>
        <source>LDtk project</source>
        <translation>Projet LDtk</translation>
    </message>
    <message>
        <source>A level needs a picture and a size of at least one cell.</source>
        <translation>Il faut à un niveau une image et une taille d’au moins une case.</translation>
    </message>
    <message>
        <source>It holds no rows of tile numbers.</source>
        <translation>Aucune ligne de numéros de tuile ne s’y trouve.</translation>
    </message>
    <message>
        <source>%1 has a cell with no number. Write -1 for an empty cell.</source>
        <translation>%1 contient une case sans numéro. Écrivez -1 pour une case vide.</translation>
    </message>
    <message>
        <source>CSV grid</source>
        <translation>Grille CSV</translation>
    </message>
    <message>
        <source>It is not Unicode text. Save it as UTF-8.</source>
        <translation>Ce n’est pas du texte Unicode. Enregistrez-le en UTF-8.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>La ligne %1</translation>
    </message>
    <message>
        <source>Pixel map</source>
        <translation>Niveau en pixels</translation>
    </message>
    <message>
        <source>The picture has lost its transparency, which held every fourth tile.</source>
        <translation>L’image a perdu sa transparence, qui contenait une tuile sur quatre.</translation>
    </message>
    <message>
        <source>It holds no rows of tiles.</source>
        <translation>Aucune ligne de tuiles ne s’y trouve.</translation>
    </message>
    <message>
        <source>Text grid</source>
        <translation>Grille de texte</translation>
    </message>
    <message>
        <source>Tweet tiles</source>
        <translation>Tuiles en tweet</translation>
    </message>
    <message>
        <source>It does not begin with the level&apos;s width.</source>
        <translation>Le contenu ne commence pas par la largeur du niveau.</translation>
    </message>
    <message>
        <source>Character %1</source>
        <translation>Le caractère %1</translation>
    </message>
    <message>
        <source>It is not in the format “%1”.</source>
        <translation>Le contenu n’est pas au format «&#x202f;%1&#x202f;».</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Hexagonal</source>
        <translation>Hexagonal</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>Isométrique</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Calque %1</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Style</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Caisses</translation>
    </message>
    <message numerus="yes">
        <source>%n boxes</source>
        <translation>
            <numerusform>%n caisse</numerusform>
            <numerusform>%n caisses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n levels</source>
        <translation>
            <numerusform>%n niveau</numerusform>
            <numerusform>%n niveaux</numerusform>
        </translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Calques</translation>
    </message>
    <message numerus="yes">
        <source>%n layers</source>
        <translation>
            <numerusform>%n calque</numerusform>
            <numerusform>%n calques</numerusform>
        </translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objets</translation>
    </message>
    <message numerus="yes">
        <source>%n objects</source>
        <translation>
            <numerusform>%n objet</numerusform>
            <numerusform>%n objets</numerusform>
        </translation>
    </message>
    <message>
        <source>Kinds of tile</source>
        <translation>Types de tuiles</translation>
    </message>
    <message numerus="yes">
        <source>%n kinds of tile</source>
        <translation>
            <numerusform>%n type de tuile</numerusform>
            <numerusform>%n types de tuiles</numerusform>
        </translation>
    </message>
    <message>
        <source>The level refers to files that do not travel with it: %1.</source>
        <translation>Le niveau fait référence à des fichiers qui ne l’accompagnent pas&#x202f;: %1.</translation>
    </message>
    <message>
        <source>Tilesets</source>
        <translation>Jeux de tuiles</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message numerus="yes">
        <source>%n tiles</source>
        <translation>
            <numerusform>%n tuile</numerusform>
            <numerusform>%n tuiles</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is stored as “%2”, which Stowpix does not know.</source>
        <translation>%1 utilise l’encodage «&#x202f;%2&#x202f;», que Stowpix ne connaît pas.</translation>
    </message>
    <message>
        <source>%1 has packed cells that are damaged or cut short.</source>
        <translation>%1 contient des cases compressées endommagées ou tronquées.</translation>
    </message>
    <message>
        <source>These parts have no place in the format and are left out: %1.</source>
        <translation>Ces parties n’ont pas leur place dans le format et sont omises&#x202f;: %1.</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Niveau Tiled</translation>
    </message>
    <message>
        <source>It holds names or characters that XML does not allow.</source>
        <translation>Le contenu comporte des noms ou des caractères interdits en XML.</translation>
    </message>
    <message>
        <source>Tiled JSON map</source>
        <translation>Niveau Tiled JSON</translation>
    </message>
    <message>
        <source>Objects and pictures are left out.</source>
        <translation>Les objets et les images sont omis.</translation>
    </message>
    <message>
        <source>Properties and settings are left out.</source>
        <translation>Les propriétés et les réglages sont omis.</translation>
    </message>
    <message>
        <source>It has no layer of tiles to write.</source>
        <translation>Il n’y a aucun calque de tuiles à écrire.</translation>
    </message>
    <message>
        <source>The layer “%1” is left out, as it lies on another grid.</source>
        <translation>Le calque «&#x202f;%1&#x202f;» est omis, car il repose sur une autre grille.</translation>
    </message>
    <message>
        <source>The characters become tiles, counted from 0: %1.</source>
        <translation>Les caractères deviennent des tuiles, numérotées à partir de 0&#x202f;: %1.</translation>
    </message>
    <message>
        <source>The layers are merged: each cell keeps its topmost visible tile.</source>
        <translation>Les calques sont fusionnés&#x202f;: chaque case garde sa tuile visible la plus haute.</translation>
    </message>
    <message>
        <source>Tilesets and the shape of the cells are left out.</source>
        <translation>Les jeux de tuiles et la forme des cases sont omis.</translation>
    </message>
    <message>
        <source>Tiles lose flips or turns that the format cannot hold.</source>
        <translation>Les tuiles perdent les retournements ou rotations que le format ne peut pas conserver.</translation>
    </message>
    <message>
        <source>The tile in row %1, column %2 does not fit: this format holds tiles 0 to %3.</source>
        <translation>La tuile de la ligne %1, colonne %2 ne convient pas&#x202f;: ce format accepte les tuiles de 0 à %3.</translation>
    </message>
    <message>
        <source>%1 has no valid width and height.</source>
        <translation>%1 n’a pas de largeur et de hauteur valides.</translation>
    </message>
    <message>
        <source>%1 holds more cells than its size of %2 × %3.</source>
        <translation>%1 contient plus de cases que sa taille de %2 × %3.</translation>
    </message>
    <message>
        <source>%1 is cut short: its size is %2 × %3, but its cells end after %4.</source>
        <translation>%1 s’arrête trop tôt&#x202f;: sa taille est de %2 × %3, mais son nombre de cases est de %4.</translation>
    </message>
    <message>
        <source>%1 holds “%2”, which is not a tile number.</source>
        <translation>%1 contient «&#x202f;%2&#x202f;», qui n’est pas un numéro de tuile.</translation>
    </message>
    <message>
        <source>It does not hold a level in the format that it claims.</source>
        <translation>Aucun niveau au format annoncé ne s’y trouve.</translation>
    </message>
    <message>
        <source>The schema has no field for: %1.</source>
        <translation>Le schéma n’a pas de champ pour&#x202f;: %1.</translation>
    </message>
    <message>
        <source>At %1 characters, it is past the datastore&apos;s limit of %2.</source>
        <translation>Avec %1 caractères, la limite du datastore (%2) est dépassée.</translation>
    </message>
    <message>
        <source>The schema has no such item.</source>
        <translation>Le schéma ne connaît pas cet élément.</translation>
    </message>
    <message>
        <source>%1 is missing or not valid.</source>
        <translation>%1 est absent ou non valide.</translation>
    </message>
    <message>
        <source>It holds a character that is not printable ASCII.</source>
        <translation>Un caractère n’est pas de l’ASCII imprimable.</translation>
    </message>
    <message>
        <source>It is longer than the schema allows.</source>
        <translation>La longueur dépasse ce que permet le schéma.</translation>
    </message>
    <message>
        <source>%1 is %2, but its field holds r, g and b as whole numbers from 0 to 255.</source>
        <translation>%1 vaut %2, mais son champ accepte r, g et b sous forme d’entiers de 0 à 255.</translation>
    </message>
    <message>
        <source>%1 is %2, which the schema does not list.</source>
        <translation>%1 vaut %2, ce qui ne figure pas dans le schéma.</translation>
    </message>
    <message>
        <source>%1 is %2, but its field holds %3 to %4 in steps of %5.</source>
        <translation>%1 vaut %2, mais son champ va de %3 à %4 par pas de %5.</translation>
    </message>
    <message>
        <source>A plot is a list of one or more items.</source>
        <translation>Une parcelle est une liste d’un ou de plusieurs éléments.</translation>
    </message>
    <message>
        <source>Item %1: %2</source>
        <translation>Élément %1&#x202f;: %2</translation>
    </message>
    <message>
        <source>The schema: %1</source>
        <translation>Le schéma&#x202f;: %1</translation>
    </message>
    <message>
        <source>%1 and %2 have the same id.</source>
        <translation>%1 et %2 ont le même ID.</translation>
    </message>
    <message>
        <source>Plot (JSON)</source>
        <translation>Parcelle (JSON)</translation>
    </message>
    <message>
        <source>Datastore string</source>
        <translation>Chaîne de datastore</translation>
    </message>
    <message>
        <source>A game&apos;s table of items, for datastore strings.</source>
        <translation>La table des éléments d’un jeu, pour les chaînes de datastore.</translation>
    </message>
    <message>
        <source>%1 of %2 characters</source>
        <translation>%1 caractères sur %2</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Parcelle</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Parcelles</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Éléments</translation>
    </message>
    <message numerus="yes">
        <source>%n items</source>
        <translation>
            <numerusform>%n élément</numerusform>
            <numerusform>%n éléments</numerusform>
        </translation>
    </message>
    <message>
        <source>Other blocks</source>
        <translation>Autres blocs</translation>
    </message>
    <message>
        <source>RawTech cannot hold skins.</source>
        <translation>RawTech ne peut pas conserver les skins.</translation>
    </message>
    <message>
        <source>RawTech cannot hold control schemes.</source>
        <translation>RawTech ne peut pas conserver les schémas de commandes.</translation>
    </message>
    <message>
        <source>These blocks have no known id and are kept by name: %1.</source>
        <translation>Ces blocs n’ont pas d’ID connu et sont conservés par leur nom&#x202f;: %1.</translation>
    </message>
    <message>
        <source>Block settings</source>
        <translation>Réglages des blocs</translation>
    </message>
    <message numerus="yes">
        <source>%n blocks</source>
        <translation>
            <numerusform>%n bloc</numerusform>
            <numerusform>%n blocs</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blocs</translation>
    </message>
    <message>
        <source>Width, height, length</source>
        <translation>Largeur, hauteur, longueur</translation>
    </message>
    <message>
        <source>Corporations</source>
        <translation>Corporations</translation>
    </message>
    <message>
        <source>Creator</source>
        <translation>Créateur</translation>
    </message>
    <message>
        <source>Control schemes</source>
        <translation>Schémas de commandes</translation>
    </message>
    <message>
        <source>It needs these blocks from mods: %1.</source>
        <translation>Ces blocs issus de mods sont nécessaires&#x202f;: %1.</translation>
    </message>
    <message>
        <source>It needs these skins from mods: %1.</source>
        <translation>Ces skins issus de mods sont nécessaires&#x202f;: %1.</translation>
    </message>
    <message>
        <source>From a mod</source>
        <translation>Issu d’un mod</translation>
    </message>
    <message>
        <source>The blueprint is damaged or cut short at block %1.</source>
        <translation>Le plan est endommagé ou tronqué au bloc %1.</translation>
    </message>
    <message>
        <source>Vehicle “%1”: %2</source>
        <translation>Véhicule «&#x202f;%1&#x202f;»&#x202f;: %2</translation>
    </message>
    <message>
        <source>The vehicle has no blocks.</source>
        <translation>Le véhicule n’a aucun bloc.</translation>
    </message>
    <message>
        <source>It holds no TerraTech snapshot. Ask for the original PNG file.</source>
        <translation>Aucun instantané TerraTech ne s’y trouve. Demandez le fichier PNG d’origine.</translation>
    </message>
    <message>
        <source>The snapshot was cropped or painted over. Ask for the original PNG file.</source>
        <translation>L’instantané a été rogné ou retouché. Demandez le fichier PNG d’origine.</translation>
    </message>
    <message>
        <source>TerraTech snapshot</source>
        <translation>Instantané TerraTech</translation>
    </message>
    <message>
        <source>Block %1 has neither a name nor an id.</source>
        <translation>Le bloc %1 n’a ni nom ni ID.</translation>
    </message>
    <message>
        <source>Block %1 needs a position with x, y and z, each within a million cells.</source>
        <translation>Le bloc %1 doit avoir une position avec x, y et z, chacun dans la limite d’un million de cases.</translation>
    </message>
    <message>
        <source>Block %1 needs a rotation from 0 to 23.</source>
        <translation>Le bloc %1 doit avoir une rotation de 0 à 23.</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Véhicule</translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation>Véhicules</translation>
    </message>
    <message>
        <source>The vehicle holds data that Stowpix never shares.</source>
        <translation>Le véhicule contient des données que Stowpix ne partage jamais.</translation>
    </message>
    <message>
        <source>%1 already has a value.</source>
        <translation>%1 a déjà une valeur.</translation>
    </message>
    <message>
        <source>%1 has no value.</source>
        <translation>%1 n’a pas de valeur.</translation>
    </message>
    <message>
        <source>number</source>
        <translation>nombre</translation>
    </message>
    <message>
        <source>boolean</source>
        <translation>booléen</translation>
    </message>
    <message>
        <source>vector</source>
        <translation>vecteur</translation>
    </message>
    <message>
        <source>quaternion</source>
        <translation>quaternion</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texte</translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation>Jour %1</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>Inventaire</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>World save (JSON)</source>
        <translation>Sauvegarde de monde (JSON)</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Monde</translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation>Mondes</translation>
    </message>
    <message numerus="yes">
        <source>%n days</source>
        <translation>
            <numerusform>%n jour</numerusform>
            <numerusform>%n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Jours</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Dernière partie</translation>
    </message>
    <message>
        <source>World stats</source>
        <translation>Statistiques du monde</translation>
    </message>
    <message>
        <source>Game stats</source>
        <translation>Statistiques du jeu</translation>
    </message>
    <message>
        <source>The disk is full. The library is as it was before.</source>
        <translation>Le disque est plein. La bibliothèque est inchangée.</translation>
    </message>
    <message>
        <source>The library %1 cannot be used: %2.</source>
        <translation>La bibliothèque %1 est inutilisable&#x202f;: %2.</translation>
    </message>
    <message>
        <source>The library is damaged.</source>
        <translation>La bibliothèque est endommagée.</translation>
    </message>
    <message>
        <source>%1 is not a Stowpix library, or is damaged.</source>
        <translation>%1 n’est pas une bibliothèque Stowpix, ou celle-ci est endommagée.</translation>
    </message>
    <message>
        <source>it is the library itself</source>
        <translation>c’est la bibliothèque elle-même</translation>
    </message>
    <message>
        <source>It is not in the library.</source>
        <translation>Introuvable dans la bibliothèque.</translation>
    </message>
    <message>
        <source>A newer version made this library: update Stowpix to open it.</source>
        <translation>Cette bibliothèque provient d’une version plus récente&#x202f;: mettez Stowpix à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>It is not JSON.</source>
        <translation>Ce n’est pas du JSON.</translation>
    </message>
    <message>
        <source>It is not XML.</source>
        <translation>Ce n’est pas du XML.</translation>
    </message>
    <message>
        <source>The JSON is cut short.</source>
        <translation>Le JSON est tronqué.</translation>
    </message>
    <message>
        <source>The JSON is broken at line %1, column %2.</source>
        <translation>Le JSON est incorrect à la ligne %1, colonne %2.</translation>
    </message>
    <message>
        <source>The XML is cut short.</source>
        <translation>Le XML est tronqué.</translation>
    </message>
    <message>
        <source>The XML is broken at line %1, column %2: %3.</source>
        <translation>Le XML est incorrect à la ligne %1, colonne %2&#x202f;: %3.</translation>
    </message>
    <message>
        <source>The XML defines its own entities or rules, which is not allowed.</source>
        <translation>Le XML définit ses propres entités ou règles, ce qui n’est pas autorisé.</translation>
    </message>
    <message>
        <source>%1 sent a picture that is not the one that was posted.</source>
        <translation>%1 a envoyé une image qui n’est pas celle qui a été publiée.</translation>
    </message>
    <message>
        <source>Handle</source>
        <translation>Pseudo</translation>
    </message>
    <message>
        <source>App password</source>
        <translation>Mot de passe d’application</translation>
    </message>
    <message>
        <source>Make an app password in Bluesky, under Settings, Privacy and security. Stowpix does not keep it.</source>
        <translation>Créez un mot de passe d’application dans Bluesky, sous Paramètres, Confidentialité et sécurité. Stowpix ne le conserve pas.</translation>
    </message>
    <message>
        <source>That is not an app password of %1.</source>
        <translation>Ce n’est pas un mot de passe d’application de %1.</translation>
    </message>
    <message>
        <source>Sensitive content</source>
        <translation>Contenu sensible</translation>
    </message>
    <message>
        <source>That link leads to a web page. Copy the address of the picture itself.</source>
        <translation>Ce lien mène à une page web. Copiez l’adresse de l’image elle-même.</translation>
    </message>
    <message>
        <source>To stay under %1 the card goes as a JPEG, which Stowpix reads but the game does not.</source>
        <translation>Pour rester sous %1, la carte est envoyée en JPEG, que Stowpix sait lire, mais pas le jeu.</translation>
    </message>
    <message>
        <source>This creation does not fit in a picture of %1, the most that this server takes.</source>
        <translation>Cette création ne tient pas dans une image de %1, le maximum accepté par ce serveur.</translation>
    </message>
    <message>
        <source>A Stowpix card of “%1”: %2. The creation itself is hidden in the picture.</source>
        <translation>Une carte Stowpix de «&#x202f;%1&#x202f;»&#x202f;: %2. La création elle-même est cachée dans l’image.</translation>
    </message>
    <message numerus="yes">
        <source>The text is longer than the limit of %n characters.</source>
        <translation>
            <numerusform>Le texte dépasse la limite de %n caractère.</numerusform>
            <numerusform>Le texte dépasse la limite de %n caractères.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The description is longer than the limit of %n characters.</source>
        <translation>
            <numerusform>La description dépasse la limite de %n caractère.</numerusform>
            <numerusform>La description dépasse la limite de %n caractères.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be reached. Check the address and your internet connection.</source>
        <translation>%1 est injoignable. Vérifiez l’adresse et votre connexion Internet.</translation>
    </message>
    <message>
        <source>%1 refused, saying “%2”.</source>
        <translation>%1 a refusé en indiquant «&#x202f;%2&#x202f;».</translation>
    </message>
    <message>
        <source>%1 has nothing at that address. It may have expired or been deleted.</source>
        <translation>%1 n’a rien à cette adresse. Le contenu a peut-être expiré ou été supprimé.</translation>
    </message>
    <message>
        <source>%1 does not show that to visitors.</source>
        <translation>%1 ne montre pas cela aux visiteurs.</translation>
    </message>
    <message>
        <source>%1 answered with error %2.</source>
        <translation>%1 a répondu par l’erreur %2.</translation>
    </message>
    <message>
        <source>%1 gave an answer that Stowpix does not understand.</source>
        <translation>%1 a donné une réponse que Stowpix ne comprend pas.</translation>
    </message>
    <message>
        <source>%1 has had too many requests. Try again at %2.</source>
        <translation>%1 a reçu trop de requêtes. Réessayez à %2.</translation>
    </message>
    <message>
        <source>%1 is inside a private network, which Stowpix never contacts.</source>
        <translation>%1 se trouve dans un réseau privé, que Stowpix ne contacte jamais.</translation>
    </message>
    <message>
        <source>%1 sent more than the limit of %2.</source>
        <translation>%1 a envoyé plus que la limite de %2.</translation>
    </message>
    <message>
        <source>%1 took too long to answer.</source>
        <translation>%1 a mis trop de temps à répondre.</translation>
    </message>
    <message>
        <source>The connection to %1 is not secure, so nothing was sent.</source>
        <translation>La connexion à %1 n’est pas sécurisée&#x202f;: rien n’a été envoyé.</translation>
    </message>
    <message>
        <source>The connection to %1 broke off.</source>
        <translation>La connexion à %1 a été interrompue.</translation>
    </message>
    <message>
        <source>Give the whole handle, such as @name@mastodon.social.</source>
        <translation>Indiquez le pseudo complet, par exemple @nom@mastodon.social.</translation>
    </message>
    <message>
        <source>Public</source>
        <translation>Public</translation>
    </message>
    <message>
        <source>Unlisted</source>
        <translation>Non répertorié</translation>
    </message>
    <message>
        <source>Followers only</source>
        <translation>Abonnés uniquement</translation>
    </message>
    <message>
        <source>Only those mentioned</source>
        <translation>Personnes mentionnées uniquement</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Serveur</translation>
    </message>
    <message>
        <source>Your browser will open, and your server will ask whether to let Stowpix in.</source>
        <translation>Votre navigateur va s’ouvrir, et votre serveur vous demandera s’il faut autoriser Stowpix.</translation>
    </message>
    <message>
        <source>You can close this page and go back to Stowpix.</source>
        <translation>Vous pouvez fermer cette page et revenir à Stowpix.</translation>
    </message>
    <message>
        <source>Stowpix was not given access in the browser.</source>
        <translation>L’accès n’a pas été accordé à Stowpix dans le navigateur.</translation>
    </message>
    <message>
        <source>There is no player called %1.</source>
        <translation>Aucun joueur ne s’appelle %1.</translation>
    </message>
    <message>
        <source>That post has been deleted, or is hidden from you.</source>
        <translation>Cette publication a été supprimée ou vous est masquée.</translation>
    </message>
    <message>
        <source>Stowpix only opens addresses that begin with https://.</source>
        <translation>Stowpix n’ouvre que les adresses qui commencent par https://.</translation>
    </message>
    <message>
        <source>STOWPIX_LOOPBACK is set, so %1 was not contacted.</source>
        <translation>STOWPIX_LOOPBACK est définie&#x202f;: %1 n’a donc pas été contacté.</translation>
    </message>
    <message>
        <source>%1 is not signed in. Sign in again.</source>
        <translation>Le compte %1 n’est pas connecté. Reconnectez-vous.</translation>
    </message>
    <message>
        <source>Sign in to %1 first.</source>
        <translation>Connectez-vous d’abord à %1.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>X does not let other apps read its posts. Drag or save the picture instead.</source>
        <translation>X ne laisse pas les autres applications lire ses publications. Faites plutôt glisser l’image, ou enregistrez-la.</translation>
    </message>
    <message>
        <source>Use this account.</source>
        <translation>Utiliser ce compte.</translation>
    </message>
    <message>
        <source>Use this network.</source>
        <translation>Utiliser ce réseau.</translation>
    </message>
    <message>
        <source>Sign in first, with this handle or server.</source>
        <translation>Se connecter d’abord, avec ce pseudo ou ce serveur.</translation>
    </message>
    <message>
        <source>%1 takes one of: %2.</source>
        <translation>%1 accepte l’une de ces valeurs&#x202f;: %2.</translation>
    </message>
    <message>
        <source>Choose an account with --account, or a network with --network.</source>
        <translation>Choisissez un compte avec --account, ou un réseau avec --network.</translation>
    </message>
    <message>
        <source>Open this address in a browser on this computer:</source>
        <translation>Ouvrez cette adresse dans un navigateur sur cet ordinateur&#x202f;:</translation>
    </message>
    <message>
        <source>There is no backup.</source>
        <translation>Il n’y a aucune sauvegarde.</translation>
    </message>
    <message>
        <source>The damaged library has been moved to %1.</source>
        <translation>La bibliothèque endommagée a été déplacée vers %1.</translation>
    </message>
    <message>
        <source>Added: %1. Already there: %2.</source>
        <translation>Ajoutées&#x202f;: %1. Déjà présentes&#x202f;: %2.</translation>
    </message>
    <message>
        <source>Write the whole library to this file.</source>
        <translation>Écrire toute la bibliothèque dans ce fichier.</translation>
    </message>
    <message>
        <source>List the backups.</source>
        <translation>Lister les sauvegardes.</translation>
    </message>
    <message>
        <source>Back up the library.</source>
        <translation>Sauvegarder la bibliothèque.</translation>
    </message>
    <message>
        <source>Go back to a backup: the latest, or the one named.</source>
        <translation>Revenir à une sauvegarde&#x202f;: la dernière, ou celle indiquée.</translation>
    </message>
    <message>
        <source>Add what an exported library holds.</source>
        <translation>Ajouter le contenu d’une bibliothèque exportée.</translation>
    </message>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>Afficher un objet JSON par ligne.</translation>
    </message>
    <message>
        <source>Also list every trait, part or entry.</source>
        <translation>Lister aussi chaque trait, pièce ou entrée.</translation>
    </message>
    <message>
        <source>Describe each creation.</source>
        <translation>Décrire chaque création.</translation>
    </message>
    <message>
        <source>List the game formats.</source>
        <translation>Lister les formats de jeu.</translation>
    </message>
    <message>
        <source>Read the input as this format.</source>
        <translation>Lire l’entrée dans ce format.</translation>
    </message>
    <message>
        <source>There is no format “%1”. The formats are %2.</source>
        <translation>Le format «&#x202f;%1&#x202f;» n’existe pas. Les formats sont %2.</translation>
    </message>
    <message>
        <source>Use the library in this folder.</source>
        <translation>Utiliser la bibliothèque de ce dossier.</translation>
    </message>
    <message>
        <source>There is no library in “%1”.</source>
        <translation>Il n’y a pas de bibliothèque dans «&#x202f;%1&#x202f;».</translation>
    </message>
    <message>
        <source>“stowpix-cli restore” brings back a backup.</source>
        <translation>«&#x202f;stowpix-cli restore&#x202f;» restaure une sauvegarde.</translation>
    </message>
    <message>
        <source>Give more digits of the id.</source>
        <translation>Indiquez davantage de chiffres de l’ID.</translation>
    </message>
    <message>
        <source>Say where to write, with -o.</source>
        <translation>Indiquez où écrire avec -o.</translation>
    </message>
    <message>
        <source>Store creations in the library.</source>
        <translation>Enregistrer des créations dans la bibliothèque.</translation>
    </message>
    <message>
        <source>Only those with these words.</source>
        <translation>Seulement celles qui contiennent ces mots.</translation>
    </message>
    <message>
        <source>Only those of this kind.</source>
        <translation>Seulement celles de ce type.</translation>
    </message>
    <message>
        <source>Only those with this tag.</source>
        <translation>Seulement celles qui ont cette étiquette.</translation>
    </message>
    <message>
        <source>Only favourites.</source>
        <translation>Seulement les favoris.</translation>
    </message>
    <message>
        <source>List the trash.</source>
        <translation>Lister la corbeille.</translation>
    </message>
    <message>
        <source>List the library.</source>
        <translation>Lister la bibliothèque.</translation>
    </message>
    <message>
        <source>Use the shorter spelling, for posts.</source>
        <translation>Utiliser la forme plus courte, pour les publications.</translation>
    </message>
    <message>
        <source>Write game files into this folder.</source>
        <translation>Écrire les fichiers de jeu dans ce dossier.</translation>
    </message>
    <message>
        <source>Write this format.</source>
        <translation>Écrire dans ce format.</translation>
    </message>
    <message>
        <source>Write a card.</source>
        <translation>Écrire une carte.</translation>
    </message>
    <message>
        <source>Get codes, cards or game files from the library.</source>
        <translation>Obtenir des codes, des cartes ou des fichiers de jeu depuis la bibliothèque.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Set the note</source>
        <translation>Définir la note</translation>
    </message>
    <message>
        <source>Add a tag</source>
        <translation>Ajouter une étiquette</translation>
    </message>
    <message>
        <source>Remove a tag</source>
        <translation>Retirer une étiquette</translation>
    </message>
    <message>
        <source>Add to favourites</source>
        <translation>Ajouter aux favoris</translation>
    </message>
    <message>
        <source>Remove from favourites</source>
        <translation>Retirer des favoris</translation>
    </message>
    <message>
        <source>Take out of the trash</source>
        <translation>Sortir de la corbeille</translation>
    </message>
    <message>
        <source>Change names, notes, tags and favourites.</source>
        <translation>Modifier les noms, notes, étiquettes et favoris.</translation>
    </message>
    <message>
        <source>Move creations to the trash.</source>
        <translation>Mettre des créations à la corbeille.</translation>
    </message>
    <message>
        <source>Delete what is in the trash, for good.</source>
        <translation>Supprimer définitivement le contenu de la corbeille.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Utilisation&#x202f;: %1</translation>
    </message>
    <message>
        <source>An INPUT is a file, a folder, or - for standard input. Add --help to a command for its options.</source>
        <translation>Un INPUT est un fichier, un dossier, ou - pour l’entrée standard. Ajoutez --help à une commande pour voir ses options.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Afficher cette aide.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>La sortie n’a pas pu être écrite.</translation>
    </message>
    <message>
        <source>The file to write, or a folder for many creations.</source>
        <translation>Le fichier à écrire, ou un dossier pour plusieurs créations.</translation>
    </message>
    <message numerus="yes">
        <source>The input holds %n creations, so OUT must be a folder.</source>
        <translation>
            <numerusform>L’entrée contient %n création&#x202f;: OUT doit donc être un dossier.</numerusform>
            <numerusform>L’entrée contient %n créations&#x202f;: OUT doit donc être un dossier.</numerusform>
        </translation>
    </message>
    <message>
        <source>Print a link that Stowpix opens.</source>
        <translation>Afficher un lien qui s’ouvre dans Stowpix.</translation>
    </message>
    <message>
        <source>Put the code in a link to this page.</source>
        <translation>Placer le code dans un lien vers cette page.</translation>
    </message>
    <message>
        <source>Print one code a line.</source>
        <translation>Afficher un code par ligne.</translation>
    </message>
    <message>
        <source>Show this picture instead of the portrait.</source>
        <translation>Montrer cette image à la place du portrait.</translation>
    </message>
    <message>
        <source>Write the same picture with nothing hidden in it.</source>
        <translation>Écrire la même image sans rien y cacher.</translation>
    </message>
    <message>
        <source>Write this format, whatever OUT is called.</source>
        <translation>Écrire dans ce format, quel que soit le nom de OUT.</translation>
    </message>
    <message>
        <source>Write a file in a game&apos;s format.</source>
        <translation>Écrire un fichier au format d’un jeu.</translation>
    </message>
    <message>
        <source>There is no keychain to keep the sign-in. Give --sign-in to post or pull instead.</source>
        <translation>Aucun trousseau ne peut conserver la connexion. Passez plutôt --sign-in à post ou à pull.</translation>
    </message>
    <message>
        <source>A post takes exactly one creation, so nothing was posted.</source>
        <translation>Une publication contient exactement une création&#x202f;: rien n’a donc été publié.</translation>
    </message>
    <message>
        <source>Nothing was posted. Open that address, and attach the picture from “stowpix-cli card”.</source>
        <translation>Rien n’a été publié. Ouvrez cette adresse et joignez l’image produite par «&#x202f;stowpix-cli card&#x202f;».</translation>
    </message>
    <message>
        <source>It may have been posted. To try again without posting twice, add %1</source>
        <translation>La publication a peut-être eu lieu. Pour réessayer sans publier deux fois, ajoutez %1</translation>
    </message>
    <message>
        <source>--pages takes a number above zero.</source>
        <translation>--pages attend un nombre supérieur à zéro.</translation>
    </message>
    <message>
        <source>It has a content warning. Add --sensitive to take it.</source>
        <translation>La publication porte un avertissement de contenu. Ajoutez --sensitive pour l’inclure.</translation>
    </message>
    <message>
        <source>The feed goes on. Raise --pages to read more of it.</source>
        <translation>Le fil continue. Augmentez --pages pour en lire davantage.</translation>
    </message>
    <message>
        <source>Sign in to a network. A password is read from standard input.</source>
        <translation>Se connecter à un réseau. Le mot de passe est lu sur l’entrée standard.</translation>
    </message>
    <message>
        <source>Sign out of an account.</source>
        <translation>Se déconnecter d’un compte.</translation>
    </message>
    <message>
        <source>List the accounts that are signed in.</source>
        <translation>Lister les comptes connectés.</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Message</translation>
    </message>
    <message>
        <source>Description of the picture</source>
        <translation>Description de l’image</translation>
    </message>
    <message>
        <source>Who can see it</source>
        <translation>Visibilité</translation>
    </message>
    <message>
        <source>Leave the code out of the text.</source>
        <translation>Ne pas mettre le code dans le texte.</translation>
    </message>
    <message>
        <source>Finish a post that was cut off.</source>
        <translation>Terminer une publication interrompue.</translation>
    </message>
    <message>
        <source>Post a creation&apos;s card, and print the post&apos;s address.</source>
        <translation>Publier la carte d’une création et afficher l’adresse de la publication.</translation>
    </message>
    <message>
        <source>Read at most this many pages.</source>
        <translation>Lire au plus ce nombre de pages.</translation>
    </message>
    <message>
        <source>Also take posts with a content warning.</source>
        <translation>Inclure aussi les publications avec un avertissement de contenu.</translation>
    </message>
    <message>
        <source>Store the creations in a feed, or behind a link.</source>
        <translation>Enregistrer les créations d’un fil ou d’un lien.</translation>
    </message>
    <message>
        <source>Name one place: %1.</source>
        <translation>Indiquez un seul emplacement&#x202f;: %1.</translation>
    </message>
    <message>
        <source>“%1” is of type %2, not %3. Numbers take a decimal point.</source>
        <translation>«&#x202f;%1&#x202f;» est de type %2, et non %3. Les nombres s’écrivent avec un point décimal.</translation>
    </message>
    <message>
        <source>The value to store, or for get to fall back on.</source>
        <translation>La valeur à enregistrer, ou la valeur par défaut pour get.</translation>
    </message>
    <message>
        <source>The day that it belongs to.</source>
        <translation>Le jour auquel la valeur appartient.</translation>
    </message>
    <message>
        <source>The object whose entry it is. Without one, KEY names a stat.</source>
        <translation>L’objet auquel l’entrée appartient. Sans objet, KEY désigne une statistique.</translation>
    </message>
    <message>
        <source>Write this file, and leave FILE as it is.</source>
        <translation>Écrire ce fichier et laisser FILE inchangé.</translation>
    </message>
    <message>
        <source>Get or set a value in a world save.</source>
        <translation>Lire ou définir une valeur dans une sauvegarde de monde.</translation>
    </message>
    <message>
        <source>Compare Two</source>
        <translation>Comparer les deux</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>Infos</translation>
    </message>
    <message>
        <source>Show only what differs</source>
        <translation>N’afficher que les différences</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Ajoutée</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Origine</translation>
    </message>
    <message>
        <source>Pasted or dropped</source>
        <translation>Collée ou déposée</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Auteur</translation>
    </message>
    <message>
        <source>Other names</source>
        <translation>Autres noms</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Add an Earlier Version</source>
        <translation>Ajouter une version antérieure</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Tags, parted by commas</source>
        <translation>Étiquettes, séparées par des virgules</translation>
    </message>
    <message>
        <source>A note, which stays in your library</source>
        <translation>Une note, qui reste dans votre bibliothèque</translation>
    </message>
    <message>
        <source>Select a creation to see it and share it</source>
        <translation>Sélectionnez une création pour la voir et la partager</translation>
    </message>
    <message numerus="yes">
        <source>%n creations</source>
        <translation>
            <numerusform>%n création</numerusform>
            <numerusform>%n créations</numerusform>
        </translation>
    </message>
    <message>
        <source>As it was until %1</source>
        <translation>Telle qu’elle était jusqu’au %1</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Portrait</translation>
    </message>
    <message>
        <source>Drag to turn</source>
        <translation>Faites glisser pour tourner</translation>
    </message>
    <message>
        <source>Scroll to zoom, drag to move</source>
        <translation>Molette pour zoomer, glisser pour déplacer</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Tri</translation>
    </message>
    <message>
        <source>Search names, tags, notes and parts</source>
        <translation>Rechercher noms, étiquettes, notes et pièces</translation>
    </message>
    <message>
        <source>Newest</source>
        <translation>Plus récentes</translation>
    </message>
    <message>
        <source>Oldest</source>
        <translation>Plus anciennes</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Par nom</translation>
    </message>
    <message>
        <source>By kind</source>
        <translation>Par type</translation>
    </message>
    <message>
        <source>Size of the tiles</source>
        <translation>Taille des vignettes</translation>
    </message>
    <message>
        <source>Your dogs, vehicles and levels live here</source>
        <translation>Vos chiens, véhicules et niveaux vivent ici</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Copy a code or a card anywhere, then press %1.</source>
        <translation>Copiez un code ou une carte n’importe où, puis appuyez sur %1.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Déposer</translation>
    </message>
    <message>
        <source>Drag files, folders or pictures onto this window.</source>
        <translation>Faites glisser des fichiers, dossiers ou images sur cette fenêtre.</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Parcourir</translation>
    </message>
    <message>
        <source>Press %1 to look through a folder and pick.</source>
        <translation>Appuyez sur %1 pour parcourir un dossier et choisir.</translation>
    </message>
    <message>
        <source>Nothing here matches your search.</source>
        <translation>Rien ici ne correspond à votre recherche.</translation>
    </message>
    <message>
        <source>There is nothing here.</source>
        <translation>Il n’y a rien ici.</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Favoris</translation>
    </message>
    <message>
        <source>Trash</source>
        <translation>Corbeille</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Étiquettes</translation>
    </message>
    <message>
        <source>In your gallery</source>
        <translation>Dans votre galerie</translation>
    </message>
    <message>
        <source>Creations in the folder</source>
        <translation>Créations du dossier</translation>
    </message>
    <message>
        <source>Include subfolders</source>
        <translation>Inclure les sous-dossiers</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Dossiers</translation>
    </message>
    <message>
        <source>Add All</source>
        <translation>Tout ajouter</translation>
    </message>
    <message>
        <source>Add Selected</source>
        <translation>Ajouter la sélection</translation>
    </message>
    <message>
        <source>Looking at file %1 of %2…</source>
        <translation>Examen du fichier %1 sur %2…</translation>
    </message>
    <message>
        <source>“%1” is already there.</source>
        <translation>Vous avez déjà «&#x202f;%1&#x202f;».</translation>
    </message>
    <message>
        <source>Added “%1”.</source>
        <translation>Création «&#x202f;%1&#x202f;» ajoutée.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n creations.</source>
        <translation>
            <numerusform>%n création ajoutée.</numerusform>
            <numerusform>%n créations ajoutées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n were already there.</source>
        <translation>
            <numerusform>%n était déjà présente.</numerusform>
            <numerusform>%n étaient déjà présentes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importation…</translation>
    </message>
    <message>
        <source>You copied “%1”.</source>
        <translation>Vous avez copié «&#x202f;%1&#x202f;».</translation>
    </message>
    <message numerus="yes">
        <source>You copied %n creations.</source>
        <translation>
            <numerusform>Vous avez copié %n création.</numerusform>
            <numerusform>Vous avez copié %n créations.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>The clipboard holds no text, picture or file.</source>
        <translation>Le presse-papiers ne contient ni texte, ni image, ni fichier.</translation>
    </message>
    <message>
        <source>Choose, paste or drop a picture.</source>
        <translation>Choisissez, collez ou déposez une image.</translation>
    </message>
    <message>
        <source>Tiles across</source>
        <translation>Tuiles en largeur</translation>
    </message>
    <message>
        <source>Tiles down</source>
        <translation>Tuiles en hauteur</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Watch %1</source>
        <translation>Surveiller %1</translation>
    </message>
    <message numerus="yes">
        <source>%n creations arrived in a watched folder.</source>
        <translation>
            <numerusform>%n création est arrivée dans un dossier surveillé.</numerusform>
            <numerusform>%n créations sont arrivées dans un dossier surveillé.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” was saved again. Its earlier version is kept.</source>
        <translation>La création «&#x202f;%1&#x202f;» a été réenregistrée. Sa version antérieure est conservée.</translation>
    </message>
    <message>
        <source>“%1” arrived in a watched folder.</source>
        <translation>La création «&#x202f;%1&#x202f;» est arrivée dans un dossier surveillé.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Watched folders</source>
        <translation>Dossiers surveillés</translation>
    </message>
    <message>
        <source>watched</source>
        <translation>surveillé</translation>
    </message>
    <message>
        <source>polled</source>
        <translation>interrogé</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>absent</translation>
    </message>
    <message>
        <source>failing</source>
        <translation>en échec</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>Ouvrir le dossier</translation>
    </message>
    <message>
        <source>Refused Files</source>
        <translation>Fichiers refusés</translation>
    </message>
    <message>
        <source>Export Cards Here</source>
        <translation>Exporter les cartes ici</translation>
    </message>
    <message>
        <source>Stop Watching</source>
        <translation>Ne plus surveiller</translation>
    </message>
    <message numerus="yes">
        <source>Moved %n creations to the trash.</source>
        <translation>
            <numerusform>%n création mise à la corbeille.</numerusform>
            <numerusform>%n créations mises à la corbeille.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Restored %n creations.</source>
        <translation>
            <numerusform>%n création restaurée.</numerusform>
            <numerusform>%n créations restaurées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n creations to the favourites.</source>
        <translation>
            <numerusform>%n création ajoutée aux favoris.</numerusform>
            <numerusform>%n créations ajoutées aux favoris.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n creations out of the favourites.</source>
        <translation>
            <numerusform>%n création retirée des favoris.</numerusform>
            <numerusform>%n créations retirées des favoris.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Renamed %n creations.</source>
        <translation>
            <numerusform>%n création renommée.</numerusform>
            <numerusform>%n créations renommées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed the note of %n creations.</source>
        <translation>
            <numerusform>Note modifiée pour %n création.</numerusform>
            <numerusform>Note modifiée pour %n créations.</numerusform>
        </translation>
    </message>
    <message>
        <source>Changed the picture.</source>
        <translation>Image modifiée.</translation>
    </message>
    <message numerus="yes">
        <source>Changed the tags of %n creations.</source>
        <translation>
            <numerusform>Étiquettes modifiées pour %n création.</numerusform>
            <numerusform>Étiquettes modifiées pour %n créations.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Annulé&#x202f;: %1</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n creations for good? This cannot be undone.</source>
        <translation>
            <numerusform>Supprimer définitivement %n création&#x202f;? Cette action est irréversible.</numerusform>
            <numerusform>Supprimer définitivement %n créations&#x202f;? Cette action est irréversible.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete everything in the trash for good? This cannot be undone.</source>
        <translation>Supprimer définitivement tout le contenu de la corbeille&#x202f;? Cette action est irréversible.</translation>
    </message>
    <message>
        <source>Name, to be followed by a number</source>
        <translation>Nom, qui sera suivi d’un numéro</translation>
    </message>
    <message>
        <source>Deleted for good.</source>
        <translation>Suppression définitive effectuée.</translation>
    </message>
    <message>
        <source>Stowpix libraries</source>
        <translation>Bibliothèques Stowpix</translation>
    </message>
    <message>
        <source>Back Up Now</source>
        <translation>Sauvegarder maintenant</translation>
    </message>
    <message>
        <source>Stowpix backs up your library by itself. Restoring a backup first backs up what you have now.</source>
        <translation>Stowpix sauvegarde automatiquement votre bibliothèque. Avant toute restauration, son état actuel est lui aussi sauvegardé.</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Sauvegarde…</translation>
    </message>
    <message>
        <source>The library is backed up.</source>
        <translation>La bibliothèque est sauvegardée.</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Restauration…</translation>
    </message>
    <message>
        <source>Restored the backup of %1.</source>
        <translation>Sauvegarde du %1 restaurée.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Enregistré&#x202f;: %1.</translation>
    </message>
    <message>
        <source>Restore the backup of %1</source>
        <translation>Restaurer la sauvegarde du %1</translation>
    </message>
    <message>
        <source>The library was damaged. It has been set aside in %1.</source>
        <translation>La bibliothèque était endommagée. Elle a été mise de côté dans %1.</translation>
    </message>
    <message>
        <source>It is no longer in the library.</source>
        <translation>Cette création n’est plus dans la bibliothèque.</translation>
    </message>
    <message>
        <source>Share game creations as short codes and sturdy picture cards.</source>
        <translation>Partagez vos créations de jeux sous forme de codes courts et de cartes illustrées robustes.</translation>
    </message>
    <message>
        <source>Watch this folder, and export cards into it.</source>
        <translation>Surveiller ce dossier et y exporter les cartes.</translation>
    </message>
    <message>
        <source>Files, folders, codes or links to add.</source>
        <translation>Fichiers, dossiers, codes ou liens à ajouter.</translation>
    </message>
    <message>
        <source>Preview of the card</source>
        <translation>Aperçu de la carte</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Use the Portrait</source>
        <translation>Utiliser le portrait</translation>
    </message>
    <message>
        <source>Your own picture</source>
        <translation>Votre propre image</translation>
    </message>
    <message>
        <source>Put a screenshot on the card instead of the portrait.</source>
        <translation>Mettez une capture d’écran sur la carte à la place du portrait.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Drag to frame the picture</source>
        <translation>Faites glisser pour cadrer l’image</translation>
    </message>
    <message>
        <source>Spelling of the code</source>
        <translation>Forme du code</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Simple</translation>
    </message>
    <message>
        <source>Dense</source>
        <translation>Compact</translation>
    </message>
    <message>
        <source>More ways to share</source>
        <translation>Autres façons de partager</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>Préparation…</translation>
    </message>
    <message>
        <source>Too long to show</source>
        <translation>Trop long pour être affiché</translation>
    </message>
    <message numerus="yes">
        <source>%n characters.</source>
        <translation>
            <numerusform>%n caractère.</numerusform>
            <numerusform>%n caractères.</numerusform>
        </translation>
    </message>
    <message>
        <source>The dense code fits more sites.</source>
        <translation>Le code compact tient sur plus de sites.</translation>
    </message>
    <message>
        <source>Share the card where it does not fit.</source>
        <translation>Là où il ne tient pas, partagez la carte.</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n codes.</source>
        <translation>
            <numerusform>%n code copié.</numerusform>
            <numerusform>%n codes copiés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copied it as its game reads it.</source>
        <translation>Copié au format du jeu.</translation>
    </message>
    <message>
        <source>Copied the card.</source>
        <translation>Carte copiée.</translation>
    </message>
    <message>
        <source>That is too many to drag. Use “%1”.</source>
        <translation>Il y en a trop pour les faire glisser. Utilisez «&#x202f;%1&#x202f;».</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n files.</source>
        <translation>
            <numerusform>%n fichier enregistré.</numerusform>
            <numerusform>%n fichiers enregistrés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Send to %1</source>
        <translation>Envoyer vers %1</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Import As</source>
        <translation>Importer en tant que</translation>
    </message>
    <message>
        <source>Browse a Folder…</source>
        <translation>Parcourir un dossier…</translation>
    </message>
    <message>
        <source>Level from a Picture…</source>
        <translation>Niveau à partir d’une image…</translation>
    </message>
    <message>
        <source>Add the Samples</source>
        <translation>Ajouter les exemples</translation>
    </message>
    <message>
        <source>Watch a Folder…</source>
        <translation>Surveiller un dossier…</translation>
    </message>
    <message>
        <source>Export the Library…</source>
        <translation>Exporter la bibliothèque…</translation>
    </message>
    <message>
        <source>Import a Library…</source>
        <translation>Importer une bibliothèque…</translation>
    </message>
    <message>
        <source>Backups…</source>
        <translation>Sauvegardes…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Paramètres…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Paste As</source>
        <translation>Coller en tant que</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Tout sélectionner</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Tags…</source>
        <translation>Étiquettes…</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>Note…</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>Favori</translation>
    </message>
    <message>
        <source>Move to Trash</source>
        <translation>Mettre à la corbeille</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Delete for Good…</source>
        <translation>Supprimer définitivement…</translation>
    </message>
    <message>
        <source>Empty the Trash…</source>
        <translation>Vider la corbeille…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>Larger Tiles</source>
        <translation>Agrandir les vignettes</translation>
    </message>
    <message>
        <source>Smaller Tiles</source>
        <translation>Réduire les vignettes</translation>
    </message>
    <message>
        <source>&amp;Share</source>
        <translation>&amp;Partager</translation>
    </message>
    <message>
        <source>Copy Code</source>
        <translation>Copier le code</translation>
    </message>
    <message>
        <source>Copy Dense Code</source>
        <translation>Copier le code compact</translation>
    </message>
    <message>
        <source>Copy for the Game</source>
        <translation>Copier pour le jeu</translation>
    </message>
    <message>
        <source>Copy Link</source>
        <translation>Copier le lien</translation>
    </message>
    <message>
        <source>Copy Card</source>
        <translation>Copier la carte</translation>
    </message>
    <message>
        <source>Export Card</source>
        <translation>Exporter la carte</translation>
    </message>
    <message>
        <source>Design Card…</source>
        <translation>Décorer la carte…</translation>
    </message>
    <message>
        <source>Save Cards in a Folder…</source>
        <translation>Enregistrer les cartes dans un dossier…</translation>
    </message>
    <message>
        <source>Save Codes in a Text File…</source>
        <translation>Enregistrer les codes dans un fichier texte…</translation>
    </message>
    <message>
        <source>Save for a Game</source>
        <translation>Enregistrer pour un jeu</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>About Stowpix</source>
        <translation>À propos de Stowpix</translation>
    </message>
    <message>
        <source>Stowpix Manual</source>
        <translation>Manuel de Stowpix</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Rubriques</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message numerus="yes">
        <source>%n were refused.</source>
        <translation>
            <numerusform>%n refus.</numerusform>
            <numerusform>%n refus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste a code or a card, or drop files anywhere.</source>
        <translation>Collez un code ou une carte, ou déposez des fichiers n’importe où.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Offer to add creations that I copy</source>
        <translation>Proposer d’ajouter les créations que je copie</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Presse-papiers</translation>
    </message>
    <message>
        <source>Nothing else is kept, and passwords are skipped.</source>
        <translation>Rien d’autre n’est conservé, et les mots de passe sont ignorés.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>The language changes when Stowpix next starts.</source>
        <translation>La langue changera au prochain démarrage de Stowpix.</translation>
    </message>
    <message>
        <source>Watched folder</source>
        <translation>Dossier surveillé</translation>
    </message>
    <message>
        <source>Cards are exported here, and whatever you put here is added.</source>
        <translation>Les cartes sont exportées ici, et tout ce que vous y placez est ajouté.</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Emplacements</translation>
    </message>
    <message>
        <source>Row %1 is shorter than others. The file may be cut short.</source>
        <translation>La ligne %1 est plus courte que d’autres. Le fichier est peut-être tronqué.</translation>
    </message>
    <message>
        <source>“%1” is not the address of a web page.</source>
        <translation>«&#x202f;%1&#x202f;» n’est pas l’adresse d’une page web.</translation>
    </message>
    <message>
        <source>Post…</source>
        <translation>Publier…</translation>
    </message>
    <message>
        <source>Accounts…</source>
        <translation>Comptes…</translation>
    </message>
    <message>
        <source>Add What I Repost</source>
        <translation>Ajouter ce que je republie</translation>
    </message>
    <message>
        <source>Page for links</source>
        <translation>Page des liens</translation>
    </message>
    <message>
        <source>Links carry the code to this page. Without one, they open Stowpix.</source>
        <translation>Les liens transmettent le code à cette page. Sans page, ils ouvrent Stowpix.</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Compte</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Réseau</translation>
    </message>
    <message>
        <source>Accounts</source>
        <translation>Comptes</translation>
    </message>
    <message>
        <source>Sign In</source>
        <translation>Se connecter</translation>
    </message>
    <message>
        <source>Add an account</source>
        <translation>Ajouter un compte</translation>
    </message>
    <message>
        <source>Sign Out</source>
        <translation>Se déconnecter</translation>
    </message>
    <message>
        <source>Signing in…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>Waiting for your browser…</source>
        <translation>En attente de votre navigateur…</translation>
    </message>
    <message>
        <source>No browser could be opened. The address is on the clipboard: paste it into one.</source>
        <translation>Aucun navigateur n’a pu être ouvert. L’adresse est dans le presse-papiers&#x202f;: collez-la dans un navigateur.</translation>
    </message>
    <message>
        <source>There is no keychain here, so you stay signed in only until Stowpix closes.</source>
        <translation>Il n’y a pas de trousseau ici&#x202f;: votre connexion ne dure que jusqu’à la fermeture de Stowpix.</translation>
    </message>
    <message>
        <source>Include the code</source>
        <translation>Inclure le code</translation>
    </message>
    <message>
        <source>Post</source>
        <translation>Publier</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>Ouvrir %1</translation>
    </message>
    <message>
        <source>%1 follows your message.</source>
        <translation>%1 suivra votre message.</translation>
    </message>
    <message>
        <source>%1 follows your message. The code does not fit, but the card holds it all.</source>
        <translation>%1 suivra votre message. Le code ne tient pas, mais la carte contient tout.</translation>
    </message>
    <message>
        <source>%1 and the code follow your message.</source>
        <translation>%1 et le code suivront votre message.</translation>
    </message>
    <message>
        <source>%1 opens in your browser with this text, and the card is copied. Paste it into the post.</source>
        <translation>%1 s’ouvre dans votre navigateur avec ce texte, et la carte est copiée. Collez-la dans la publication.</translation>
    </message>
    <message>
        <source>It may have been posted. Pressing Post again will not post it twice.</source>
        <translation>La publication a peut-être eu lieu. Appuyer à nouveau sur «&#x202f;Publier&#x202f;» ne créera pas de doublon.</translation>
    </message>
    <message>
        <source>Posting…</source>
        <translation>Publication…</translation>
    </message>
    <message>
        <source>No browser could be opened.</source>
        <translation>Aucun navigateur n’a pu être ouvert.</translation>
    </message>
    <message>
        <source>Open the Post</source>
        <translation>Ouvrir la publication</translation>
    </message>
    <message>
        <source>Posted “%1”.</source>
        <translation>Création «&#x202f;%1&#x202f;» publiée.</translation>
    </message>
    <message>
        <source>Feeds</source>
        <translation>Fils</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Actualiser</translation>
    </message>
    <message>
        <source>Type a player&apos;s handle to see what they have shared.</source>
        <translation>Saisissez le pseudo d’un joueur pour voir ce qu’il a partagé.</translation>
    </message>
    <message>
        <source>Looking for creations…</source>
        <translation>Recherche de créations…</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>No post here holds a creation.</source>
        <translation>Aucune publication ici ne contient de création.</translation>
    </message>
    <message>
        <source>That is all.</source>
        <translation>C’est tout.</translation>
    </message>
    <message>
        <source>The last few pages held no creation.</source>
        <translation>Les dernières pages ne contenaient aucune création.</translation>
    </message>
    <message>
        <source>Look Further</source>
        <translation>Chercher plus loin</translation>
    </message>
    <message>
        <source>Following</source>
        <translation>Abonnements</translation>
    </message>
    <message>
        <source>My reposts</source>
        <translation>Mes republications</translation>
    </message>
    <message>
        <source>My likes</source>
        <translation>Mes «&#x202f;j’aime&#x202f;»</translation>
    </message>
    <message>
        <source>A player</source>
        <translation>Un joueur</translation>
    </message>
    <message numerus="yes">
        <source>Added %n creations that you reposted.</source>
        <translation>
            <numerusform>%n création que vous avez republiée a été ajoutée.</numerusform>
            <numerusform>%n créations que vous avez republiées ont été ajoutées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Like</source>
        <translation>J’aime</translation>
    </message>
    <message>
        <source>Repost</source>
        <translation>Republier</translation>
    </message>
    <message>
        <source>A newer version made this card: update Stowpix to open it.</source>
        <translation>Cette carte provient d’une version plus récente&#x202f;: mettez Stowpix à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>A newer version of Wobbledogs made this dog, so its traits may be shown wrongly.</source>
        <translation>Ce chien provient d’une version plus récente de Wobbledogs&#x202f;: ses traits risquent d’être mal affichés.</translation>
    </message>
    <message>
        <source>The Wobbledogs code on line %1 was cut short or altered.</source>
        <translation>Le code Wobbledogs de la ligne %1 a été tronqué ou altéré.</translation>
    </message>
    <message>
        <source>The pixel map&apos;s colours were changed. Ask for the original PNG file.</source>
        <translation>Les couleurs du niveau en pixels ont été modifiées. Demandez le fichier PNG d’origine.</translation>
    </message>
    <message>
        <source>RawTech cannot hold the creator&apos;s name.</source>
        <translation>RawTech ne peut pas conserver le nom du créateur.</translation>
    </message>
    <message>
        <source>the disk is full or has failed</source>
        <translation>le disque est plein ou défaillant</translation>
    </message>
    <message>
        <source>Handle or profile link</source>
        <translation>Pseudo ou lien du profil</translation>
    </message>
    <message>
        <source>Sign in to %1 to collect the creations that players post there.</source>
        <translation>Connectez-vous à %1 pour récupérer les créations que les joueurs y publient.</translation>
    </message>
    <message>
        <source>Date added</source>
        <translation>Date d’ajout</translation>
    </message>
    <message>
        <source>OUT is the input, and some of it would be lost. Choose another name.</source>
        <translation>OUT est l’entrée, et une partie en serait perdue. Choisissez un autre nom.</translation>
    </message>
</context>
</TS>
