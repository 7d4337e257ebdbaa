<?xml version="1.0" encoding="UTF-8"?>
<StaticResource xmlns="http://soap.sforce.com/2006/04/metadata">
  <cacheControl>Private</cacheControl>
  <contentType>application/javascript</contentType>
  <description>A copy of warmup-agent's dist/warmup-agent.iife.js</description>
</StaticResource>
