import field from '#renderer/components/field.module.css';
import { SegmentedControl } from '#renderer/components/segmented-control.tsx';
import { MAX_VALUES } from '#shared/exercises.ts';
import { Pills, type Step, TextQuestion } from './questions.tsx';

const HORIZONS = [
  { value: '1', label: '1 year' },
  { value: '5', label: '5 years' },
  { value: '10', label: '10 years' },
];
const VALUES = [
  'Family',
  'Friendship',
  'Independence',
  'Energy',
  'Calm',
  'Strength',
  'Adventure',
  'Creativity',
  'Purpose',
  'Confidence',
  'Faith',
  'Play',
];
const VALUES_LABEL = 'Pick up to three things it is all for';

export const FUTURE_SELF_STEPS: Step[] = [
  {
    name: 'The picture',
    title: 'Wake up on an ordinary, good day',
    guidance:
      'Some time has passed, and things have gone about as well as they realistically could. Walk through the day as if it were today. Where are you, who is there, and how do you feel?',
    Questions: (props) => (
      <>
        <SegmentedControl
          label="How far ahead are you looking?"
          options={HORIZONS}
          value={String(props.answers.years_ahead ?? 1)}
          onChange={(years) => props.onAnswer({ years_ahead: Number(years) })}
        />
        <TextQuestion
          {...props}
          name="day"
          label="Describe the day"
          rows={5}
          example="I wake before the alarm, rested. I walk to the market and carry the bags home myself."
        />
      </>
    ),
  },
  {
    name: 'Abilities',
    title: 'What can you do by then?',
    guidance:
      'Leave the numbers aside and think in verbs. It might be something new, something you miss, or something you do now and never want to give up.',
    Questions: (props) => (
      <TextQuestion
        {...props}
        name="abilities"
        label="I am able to"
        rows={4}
        example="Get down on the floor with the kids, and back up without thinking about it."
      />
    ),
  },
  {
    name: 'Reasons',
    title: 'Why does it matter?',
    guidance:
      'A reason of your own lasts longer than one you were handed. Write the first that comes to mind, then ask yourself why once more.',
    Questions: (props) => (
      <>
        <div className={field.field}>
          <p className={field.label}>{VALUES_LABEL}</p>
          <Pills
            label={VALUES_LABEL}
            options={VALUES}
            max={MAX_VALUES}
            chosen={props.answers.values ?? []}
            onChange={(values) => props.onAnswer({ values })}
          />
        </div>
        <TextQuestion
          {...props}
          name="reason"
          label="It matters because"
          example="I want to be part of the trip, and not the one who waits at the car."
        />
      </>
    ),
  },
  {
    name: 'The obstacle',
    title: 'What is most likely to get in the way?',
    guidance:
      'Be honest, and be kind about it. Name one moment when things tend to slip, and decide now what you will do when it comes.',
    Questions: (props) => (
      <>
        <TextQuestion
          {...props}
          name="obstacle"
          label="When this happens"
          rows={2}
          example="I get home tired and sink into the couch."
        />
        <TextQuestion
          {...props}
          name="response"
          label="I will"
          rows={2}
          example="Keep my shoes on and walk once around the block first."
        />
      </>
    ),
  },
  {
    name: 'The first step',
    title: 'Come back to this week',
    guidance:
      'Choose a step so small that you could take it on a bad day. Then let your future self have the last word. You will find their note on Home.',
    Questions: (props) => (
      <>
        <TextQuestion
          {...props}
          name="first_step"
          label="My first step"
          rows={2}
          example="A ten-minute walk after lunch on Tuesday."
        />
        <TextQuestion
          {...props}
          name="letter"
          label="A note from my future self"
          example="You did not have to be perfect. You only had to keep starting again."
        />
      </>
    ),
  },
];
