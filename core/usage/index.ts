export { exportUsage, type UsageOptions } from './export-usage.js';
