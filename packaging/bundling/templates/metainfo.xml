<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@APP_ID@</id>
  <name>Baker</name>
  <summary>Play solitaire with every card face up</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      @SUMMARY@.
      Every card is face up from the start, so a game is won by planning.
    </p>
    <ul>
      <li>Hints that follow one plan to the win</li>
      <li>Winnable deals, at the difficulty that you choose</li>
      <li>A review that shows where a game was lost</li>
      <li>Play by mouse, touch or keyboard, with no network and no account</li>
    </ul>
  </description>
  <launchable type="desktop-id">@APP_ID@.desktop</launchable>
  <provides>
    <binary>baker</binary>
    <mediatype>x-scheme-handler/baker</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
