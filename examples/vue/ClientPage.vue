<script setup>
import 'warmup-agent';

// A callback, because Vue drops the `emit` of an unmounted component, and with it the Report of a run left mid-way.
defineProps({ client: Object, onReport: Function });
</script>

<template>
  <h1>{{ client.name }}</h1>
  <warmup-agent phrasing="natural" :client-name="client.name" :reference="client.id" @warmup-end="onReport($event.detail)" />
</template>
