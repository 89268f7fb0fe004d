export const NOW = new Date('2026-03-10T15:00:00Z');

export const ago = (minutes) => new Date(NOW.getTime() - minutes * 60_000).toISOString();

const UNITS = { heart_rate: 'bpm', resting_heart_rate: 'bpm', spo2: '%', respiratory_rate: 'breaths/min' };

/** From "190/125", "spo2 91" or "glucose 3.8 mmol/L". */
export function reading(text, more = {}) {
  const [metric, value, unit = UNITS[metric]] = text.split(' ');
  const values = value
    ? [{ metric, value: Number(value), unit }]
    : text
        .split('/')
        .map((part, at) => ({ metric: at ? 'diastolic' : 'systolic', value: Number(part), unit: 'mmHg' }));
  return { values, measured_at: NOW.toISOString(), ...more };
}
