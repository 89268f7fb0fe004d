import { isDeepStrictEqual } from 'node:util';
import { createPlan, getPlan } from '#server/plans/plans.ts';
import { dataField, objectsOf } from '#server/storage/objects.ts';
import type { Db } from '#server/storage/schema.ts';
import { HaleError } from '#shared/errors.ts';
import { ANSWERS, Exercise, type ExercisePatch, type ExerciseSlug, hasAnswers } from '#shared/exercises.ts';
import { parseInput } from '#shared/validation.ts';
import { routinePlan } from './routine-plan.ts';

const UNTOUCHED: Exercise = { answers: {}, step: 0, completed_at: null, plan_id: null };

const exercisesOf = (db: Db, userId: string) => objectsOf(db, userId, 'exercise');
const findRow = (db: Db, userId: string, slug: ExerciseSlug) =>
  exercisesOf(db, userId).select().where(dataField('slug'), '=', slug).executeTakeFirst();

export async function readExercise(db: Db, userId: string, slug: ExerciseSlug): Promise<Exercise> {
  const exercise = Exercise.safeParse((await findRow(db, userId, slug))?.object_data).data ?? UNTOUCHED;
  if (!exercise.plan_id) return exercise;
  const plan = await objectsOf(db, userId, 'plan').find(exercise.plan_id);
  return plan?.status === 'draft' || plan?.status === 'active' ? exercise : { ...exercise, plan_id: null };
}

async function write(db: Db, userId: string, slug: ExerciseSlug, exercise: Exercise) {
  const row = await findRow(db, userId, slug);
  const data = { slug, ...exercise };
  await (row ? exercisesOf(db, userId).update(row, { data }) : exercisesOf(db, userId).add(data));
  return exercise;
}

/** Merges answer by answer, so that two windows on different questions lose nothing. */
export async function saveExercise(db: Db, userId: string, slug: ExerciseSlug, patch: ExercisePatch) {
  const stored = await readExercise(db, userId, slug);
  const answers = { ...stored.answers, ...parseInput(ANSWERS[slug].strict(), patch.answers ?? {}) };
  if (patch.finished && !hasAnswers(answers))
    throw new HaleError('invalid_input', 'Answer at least one question before you finish.');

  return write(db, userId, slug, {
    answers,
    step: patch.step ?? stored.step,
    completed_at: patch.finished ? new Date().toISOString() : stored.completed_at,
    plan_id: isDeepStrictEqual(answers, stored.answers) ? stored.plan_id : null,
  });
}

/** Asking twice gives the same plan, until the routine changes or the plan ends. */
export async function planFromRoutine(db: Db, userId: string) {
  const routine = await readExercise(db, userId, 'weekly_routine');
  if (routine.plan_id) return getPlan(db, userId, routine.plan_id);
  if (!routine.completed_at || !hasAnswers(routine.answers))
    throw new HaleError('conflict', 'Finish your weekly routine before you turn it into a plan.');

  const futureSelf = await readExercise(db, userId, 'future_self');
  const plan = await createPlan(db, userId, routinePlan({ ...futureSelf.answers, ...routine.answers }));
  await write(db, userId, 'weekly_routine', { ...routine, plan_id: plan.id });
  return plan;
}
