import 'warmup-agent';

export function ClientPage({ client, onReport }) {
  return (
    <>
      <h1>{client.name}</h1>
      {/* A listener given as a prop outlasts the unmount, so it hears the Report of a run left mid-way. */}
      <warmup-agent client-name={client.name} onwarmup-end={(event) => onReport(event.detail)} />
    </>
  );
}
