/** The installers' name for Hale. Windows shows notifications only from an app that gives the same one. */
export const APP_ID = 'local.hale';
