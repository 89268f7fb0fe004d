import { LINK_SCHEME } from './parse-link.ts';

/** An argument is quoted for the command line, then escaped again as a value of the file. */
const quote = (argument: string) =>
  `"${argument.replace(/["`$\\]/g, '\\$&')}"`.replaceAll('\\', '\\\\').replaceAll('%', '%%');

export const execLine = (command: string[]) =>
  `Exec=${command.map((argument) => (/^[\w./-]+$/.test(argument) ? argument : quote(argument))).join(' ')}`;

/** The file that tells a Linux desktop which command takes our links. */
export const desktopEntry = (command: string[]) => `[Desktop Entry]
Type=Application
Name=Hale
NoDisplay=true
MimeType=x-scheme-handler/${LINK_SCHEME};
${execLine(command)} %u
`;

/** The file that has it run a command at login. */
export const autostartEntry = (command: string[]) => `[Desktop Entry]
Type=Application
Name=Hale
Icon=hale
${execLine(command)}
`;
