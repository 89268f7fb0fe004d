import { z } from 'zod';
import { Password } from './auth.ts';
import { Instant } from './validation.ts';

export const BACKUP_EXTENSION = 'halebackup';

/** A backup on this computer. Its time is also its name. */
export const LocalBackup = z.object({ created_at: Instant, bytes: z.int() });
export type LocalBackup = z.infer<typeof LocalBackup>;

export const BackupStatus = z.object({
  /** Newest first. */
  backups: z.array(LocalBackup),
  /** Why the latest attempt failed. */
  problem: z.string().nullable(),
});

const DamagedPart = z.enum(['vault', 'keys']);
export type DamagedPart = z.infer<typeof DamagedPart>;

/** The way back for an account that was just found damaged. A key file is repaired without any loss. */
export const RestoreOffer = z.object({ damaged: DamagedPart, backups: z.array(LocalBackup) });

export const BackupFileInfo = z.object({
  created_at: Instant,
  /** Its account is already on this computer. */
  replaces: z.boolean(),
});

/** With a `recovery_key`, `password` is a new one. */
export const RestoreProof = z.object({
  password: Password,
  recovery_key: z.string().max(1000).optional(),
});
export type RestoreProof = z.infer<typeof RestoreProof>;

export const Restored = z.object({
  email: z.string(),
  /** Other accounts that had the same address and password. They are kept among the replaced files. */
  set_aside: z.array(z.string()),
});
