<script setup>
import { computed, ref } from 'vue';
import { clients } from '../clients.js';
import ClientPage from './ClientPage.vue';

const route = ref(location.hash);
addEventListener('hashchange', () => (route.value = location.hash));

const client = computed(() => clients[route.value || '#harlow']);
const reports = ref([]);
</script>

<template>
  <nav>
    <a href="#harlow">First client</a>
    <a href="#okafor">Second client</a>
    <a href="#reports">Reports</a>
  </nav>
  <ClientPage v-if="client" :client="client" @report="reports.push($event)" />
  <h1 v-else>Reports</h1>
  <ol aria-label="Activity">
    <li v-for="report in reports" :key="report.id">Warm-up {{ report.status }}</li>
  </ol>
</template>
