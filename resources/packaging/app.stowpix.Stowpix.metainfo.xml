<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.stowpix.Stowpix</id>
  <name>Stowpix</name>
  <summary>Share game creations as short codes and sturdy picture cards</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Stowpix keeps a gallery of your dogs, vehicles and levels. It turns any of them into a code that is short enough
      for a post, or into a card: a picture of the creation with the creation hidden in it.
    </p>
    <ul>
      <li>Reads and writes the files of Wobbledogs, TerraTech, Tiled, LDtk and Construct</li>
      <li>Cards still open after they have been shrunk, recompressed or taken from a screen</li>
      <li>Posts to Bluesky and Mastodon, and collects the creations that you repost</li>
    </ul>
  </description>
  <launchable type="desktop-id">app.stowpix.Stowpix.desktop</launchable>
  <provides>
    <binary>stowpix</binary>
    <binary>stowpix-cli</binary>
    <mediatype>x-scheme-handler/stowpix</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
  <releases>
    <release version="1.0.0" date="2027-01-04"/>
  </releases>
</component>
