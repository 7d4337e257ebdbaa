let made = 0;

export const entry = (extra = {}) => ({
  id: `run-${++made}`,
  startedAt: '2026-10-13T09:55:00.000Z',
  durationMs: 60_000,
  status: 'complete',
  branch: 'breath_no',
  didBreathe: false,
  abandonedAt: null,
  ...extra,
});

export const abandoned = (abandonedAt) => entry({ status: 'abandoned', branch: null, abandonedAt });
export const intending = (intention) =>
  entry({ answers: { meetingType: 'a review', intention, clientFeeling: 'heard' } });
