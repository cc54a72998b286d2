<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Text</name>
    <message numerus="yes">
        <source>With %n heads, legs, tails and wings, this dog is likely to slow the game down.</source>
        <translation>
            <numerusform>With %n head, leg, tail or wing, this dog is likely to slow the game down.</numerusform>
            <numerusform>With %n heads, legs, tails and wings, this dog is likely to slow the game down.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n heads</source>
        <translation>
            <numerusform>%n head</numerusform>
            <numerusform>%n heads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n legs</source>
        <translation>
            <numerusform>%n leg</numerusform>
            <numerusform>%n legs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tails</source>
        <translation>
            <numerusform>%n tail</numerusform>
            <numerusform>%n tails</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n boxes</source>
        <translation>
            <numerusform>%n box</numerusform>
            <numerusform>%n boxes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n levels</source>
        <translation>
            <numerusform>%n level</numerusform>
            <numerusform>%n levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n layers</source>
        <translation>
            <numerusform>%n layer</numerusform>
            <numerusform>%n layers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n objects</source>
        <translation>
            <numerusform>%n object</numerusform>
            <numerusform>%n objects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n kinds of tile</source>
        <translation>
            <numerusform>%n kind of tile</numerusform>
            <numerusform>%n kinds of tile</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tiles</source>
        <translation>
            <numerusform>%n tile</numerusform>
            <numerusform>%n tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n items</source>
        <translation>
            <numerusform>%n item</numerusform>
            <numerusform>%n items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blocks</source>
        <translation>
            <numerusform>%n block</numerusform>
            <numerusform>%n blocks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n days</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The text is longer than the limit of %n characters.</source>
        <translation>
            <numerusform>The text is longer than the limit of %n character.</numerusform>
            <numerusform>The text is longer than the limit of %n characters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The description is longer than the limit of %n characters.</source>
        <translation>
            <numerusform>The description is longer than the limit of %n character.</numerusform>
            <numerusform>The description is longer than the limit of %n characters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The input holds %n creations, so OUT must be a folder.</source>
        <translation>
            <numerusform>The input holds %n creation, so OUT must be a folder.</numerusform>
            <numerusform>The input holds %n creations, so OUT must be a folder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n creations</source>
        <translation>
            <numerusform>%n creation</numerusform>
            <numerusform>%n creations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n creations.</source>
        <translation>
            <numerusform>Added %n creation.</numerusform>
            <numerusform>Added %n creations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n were already there.</source>
        <translation>
            <numerusform>%n was already there.</numerusform>
            <numerusform>%n were already there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You copied %n creations.</source>
        <translation>
            <numerusform>You copied %n creation.</numerusform>
            <numerusform>You copied %n creations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n creations arrived in a watched folder.</source>
        <translation>
            <numerusform>%n creation arrived in a watched folder.</numerusform>
            <numerusform>%n creations arrived in a watched folder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %n creations to the trash.</source>
        <translation>
            <numerusform>Moved %n creation to the trash.</numerusform>
            <numerusform>Moved %n creations to the trash.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Restored %n creations.</source>
        <translation>
            <numerusform>Restored %n creation.</numerusform>
            <numerusform>Restored %n creations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n creations to the favourites.</source>
        <translation>
            <numerusform>Added %n creation to the favourites.</numerusform>
            <numerusform>Added %n creations to the favourites.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n creations out of the favourites.</source>
        <translation>
            <numerusform>Took %n creation out of the favourites.</numerusform>
            <numerusform>Took %n creations out of the favourites.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Renamed %n creations.</source>
        <translation>
            <numerusform>Renamed %n creation.</numerusform>
            <numerusform>Renamed %n creations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed the note of %n creations.</source>
        <translation>
            <numerusform>Changed the note of %n creation.</numerusform>
            <numerusform>Changed the note of %n creations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed the tags of %n creations.</source>
        <translation>
            <numerusform>Changed the tags of %n creation.</numerusform>
            <numerusform>Changed the tags of %n creations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n creations for good? This cannot be undone.</source>
        <translation>
            <numerusform>Delete %n creation for good? This cannot be undone.</numerusform>
            <numerusform>Delete %n creations for good? This cannot be undone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n characters.</source>
        <translation>
            <numerusform>%n character.</numerusform>
            <numerusform>%n characters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %n codes.</source>
        <translation>
            <numerusform>Copied the code.</numerusform>
            <numerusform>Copied %n codes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved %n files.</source>
        <translation>
            <numerusform>Saved %n file.</numerusform>
            <numerusform>Saved %n files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n were refused.</source>
        <translation>
            <numerusform>%n was refused.</numerusform>
            <numerusform>%n were refused.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n creations that you reposted.</source>
        <translation>
            <numerusform>Added %n creation that you reposted.</numerusform>
            <numerusform>Added %n creations that you reposted.</numerusform>
        </translation>
    </message>
</context>
</TS>
