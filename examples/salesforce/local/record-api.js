// Stands in for lightning/uiRecordApi. Like it, it answers late and says nothing until then.
import { clients } from '../../clients.js';

const DELAY_MS = 100;

export class getRecord {
  constructor(provide) {
    this.provide = provide;
  }

  connect() {}

  disconnect() {}

  update({ recordId }) {
    const client = Object.values(clients).find(({ id }) => id === recordId);
    const data = client && { id: client.id, fields: { Name: { value: client.name } } };
    setTimeout(() => this.provide({ data }), DELAY_MS);
  }
}

export const getFieldValue = (record, { fieldApiName }) => record.fields[fieldApiName].value;
