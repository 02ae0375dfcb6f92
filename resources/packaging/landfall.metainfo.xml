<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>landfall.desktop</id>
  <name>Landfall</name>
  <summary>Pay people on Solana exactly once</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Landfall pays a list of people in SOL or tokens, through lost replies and crashes, and keeps a ledger that shows
      that nobody was paid twice.
    </p>
    <p>Open a workbook or a CSV file, check the plan and confirm. A built-in practice chain needs no key, network or money.</p>
  </description>
  <launchable type="desktop-id">landfall.desktop</launchable>
  <provides>
    <binary>landfall</binary>
    <binary>landfall-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
