import { useState, useSyncExternalStore } from 'react';
import { clients } from '../clients.js';
import { ClientPage } from './ClientPage.jsx';

function onRouteChange(listener) {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

export function App() {
  const client = clients[useSyncExternalStore(onRouteChange, () => location.hash || '#harlow')];
  const [reports, setReports] = useState([]);
  const keep = (report) => setReports((kept) => [...kept, report]);

  return (
    <>
      <nav>
        <a href="#harlow">First client</a>
        <a href="#okafor">Second client</a>
        <a href="#reports">Reports</a>
      </nav>
      {client ? <ClientPage client={client} onReport={keep} /> : <h1>Reports</h1>}
      <ol aria-label="Activity">
        {reports.map((report) => (
          <li key={report.id}>Warm-up {report.status}</li>
        ))}
      </ol>
    </>
  );
}
