import { z } from 'zod';
import { Memory } from '../memories.ts';
import { ById, Nothing, call } from './call.ts';

export const memories = {
  list: call(Nothing, z.array(Memory)),
  remove: call(ById, Nothing),
};
