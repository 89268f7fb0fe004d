interface Guide {
  name: string;
  steps: string[];
  tip: string;
}

/** Menus change from one version of an app to the next, so these name the landmarks and no more. */
export const GUIDES = {
  apple: {
    name: 'Apple Health and Watch',
    steps: [
      'On your iPhone, open the Health app. Everything from your Apple Watch is already there.',
      'Tap your picture at the top, then Export All Health Data. It can take several minutes.',
      'Send the zip to this computer with AirDrop, iCloud Drive or a cable.',
      'Drop the zip here without unpacking it.',
    ],
    tip: 'Steps that both your watch and your phone counted are counted once, so totals may differ a little from the Health app.',
  },
  fitbit: {
    name: 'Fitbit',
    steps: [
      'Go to takeout.google.com and sign in with the account your Fitbit uses.',
      'Choose Deselect all, then check Fitbit or Google Health.',
      'Create the export as a zip, and wait for Google’s e-mail.',
      'Download the zip and drop it here.',
    ],
    tip: 'If the export comes as several zips, import each of them.',
  },
  whoop: {
    name: 'WHOOP',
    steps: [
      'In the WHOOP app, open the settings and choose Data Export.',
      'Check your e-mail address and request the export.',
      'Download the zip from the e-mail and drop it here.',
    ],
    tip: 'It holds sleep, recovery, strain and workouts. WHOOP leaves steps and weight out.',
  },
  garmin: {
    name: 'Garmin',
    steps: [
      'Go to garmin.com/account/datamanagement/exportdata and sign in.',
      'Request your data. Garmin’s e-mail can take minutes or weeks.',
      'Download the zip and drop it here.',
    ],
    tip: 'For workouts right away, open your activity list in Garmin Connect on the web and choose Export CSV. FIT files work too.',
  },
  exist: {
    name: 'Exist',
    steps: [
      'Go to exist.io/account/export and sign in.',
      'Request an export and download it.',
      'Drop the zip, or its folder, here.',
    ],
    tip: 'Hale reads the attributes it can chart, such as steps, sleep, weight and mood.',
  },
  withings: {
    name: 'Withings',
    steps: [
      'Sign in to your Withings account on the web or in the app.',
      'In the settings, choose Download my data.',
      'Download the zip when the e-mail arrives, and drop it here.',
    ],
    tip: 'It holds weight, blood pressure, steps and sleep.',
  },
  omron: {
    name: 'Omron',
    steps: [
      'In the OMRON connect app, open your blood pressure history.',
      'Tap Share or Export, pick the dates, and choose CSV.',
      'Send the file to this computer and drop it here.',
    ],
    tip: 'The file does not say whose readings they are. If you share the cuff, export only your own.',
  },
  csv: {
    name: 'Any CSV',
    steps: [
      'Give your spreadsheet a row of headings, a date column and a column for each measurement.',
      'Put the unit in the heading if you can, as in “Weight (lb)”.',
      'Save it as CSV and drop it here.',
    ],
    tip: 'If a column, a unit or the order of day and month is unclear, Hale shows a preview and asks.',
  },
} satisfies Record<string, Guide>;
