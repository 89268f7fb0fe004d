// Pieces of an Apple Health export. Times are written "2026-03-02 08:00" in UTC, or in full with an offset.
const stamp = (time) => (time.length === 16 ? `${time}:00 +0000` : time);

export const appleExport = (...elements) =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<HealthData locale="en_US">\n${elements.flat().join('\n')}\n</HealthData>\n`;

export const quantity = (type, value, unit, start, { end = start, source = 'Sam’s Watch', children } = {}) =>
  `<Record type="HKQuantityTypeIdentifier${type}" sourceName="${source}" unit="${unit}" startDate="${stamp(start)}" endDate="${stamp(end)}" value="${value}"${children ? `>${children}</Record>` : '/>'}`;

export const steps = (count, start, end, source) =>
  quantity('StepCount', count, 'count', start, { end, source });

export const sleep = (stage, start, end, { source = 'Sam’s Watch', zone } = {}) =>
  `<Record type="HKCategoryTypeIdentifierSleepAnalysis" sourceName="${source}" startDate="${stamp(start)}" endDate="${stamp(end)}" value="HKCategoryValueSleepAnalysis${stage}">${zone ? `<MetadataEntry key="HKTimeZone" value="${zone}"/>` : ''}</Record>`;

/** As real exports have it: at the top level, and again inside a Correlation. */
export function pressure(systolic, diastolic, time) {
  const halves = [
    quantity('BloodPressureDiastolic', diastolic, 'mmHg', time, { source: 'Cuff' }),
    quantity('BloodPressureSystolic', systolic, 'mmHg', time, { source: 'Cuff' }),
  ].join('');
  return `${halves}<Correlation type="HKCorrelationTypeIdentifierBloodPressure">${halves}</Correlation>`;
}

/** A heart rate a minute, for as many days as asked, from 2024-01-01. */
export const heartRates = (days) =>
  Array.from({ length: days * 1440 }, (_, minute) => {
    const time = new Date(Date.UTC(2024, 0, 1, 0, minute)).toISOString().slice(0, 16).replace('T', ' ');
    return quantity('HeartRate', 60 + (minute % 2) * 10, 'count/min', time);
  });
