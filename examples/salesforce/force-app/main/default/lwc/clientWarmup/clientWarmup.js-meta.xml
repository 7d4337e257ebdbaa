<?xml version="1.0" encoding="UTF-8"?>
<LightningComponentBundle xmlns="http://soap.sforce.com/2006/04/metadata">
  <apiVersion>62.0</apiVersion>
  <isExposed>true</isExposed>
  <masterLabel>Client Warm-up</masterLabel>
  <description>A short ritual before meeting this contact.</description>
  <targets>
    <target>lightning__RecordPage</target>
  </targets>
  <targetConfigs>
    <targetConfig targets="lightning__RecordPage">
      <objects>
        <object>Contact</object>
      </objects>
      <property name="pace" type="String" label="Pace" datasource="full,brief" default="full" />
      <property name="closedShadowRoot" type="Boolean" label="Use a closed shadow root" default="true" />
    </targetConfig>
  </targetConfigs>
</LightningComponentBundle>
