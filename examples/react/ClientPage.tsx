import { WarmupAgent, type Report } from 'warmup-agent/react';

interface Props {
  client: { id: string; name: string };
  onReport: (report: Report) => void;
}

export function ClientPage({ client, onReport }: Props) {
  return (
    <>
      <h1>{client.name}</h1>
      {/* The listener outlasts the unmount, so it hears the Report of a run left mid-way. */}
      <WarmupAgent phrasing="natural" clientName={client.name} reference={client.id} onWarmupEnd={({ detail }) => onReport(detail)} />
    </>
  );
}
