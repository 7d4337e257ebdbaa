import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'vite';

export default defineConfig({
  appType: 'mpa',
  base: './',
  plugins: [vue({ template: { compilerOptions: { isCustomElement: (tag) => tag === 'warmup-agent' } } })],
  oxc: { jsx: { runtime: 'automatic' } },
  build: { rolldownOptions: { input: ['index.html', 'react/index.html', 'vue/index.html'] } },
});
