import { AGE_RULE } from '#shared/age-rule.ts';

const HOSTED_ONLY = 'This section applies only where an operator hosts Hale for you.';

function contactText(operatorContact: string | undefined, host: string | undefined) {
  if (operatorContact)
    return `Send questions and notices about these terms to the operator: ${operatorContact}`;
  return host
    ? `The operator is whoever runs ${host}. Ask them for a contact address.`
    : 'This copy of Hale has no operator, so there is no contact address.';
}

export const termsSections = (operatorContact: string | undefined, host: string | undefined) => [
  {
    title: 'About',
    paragraphs: [
      'Hale is a health coaching app with an AI assistant. These terms cover the app and any hosted service behind it, together called the Services. By creating an account, you agree to them.',
      'Hale can run entirely on your own computer, or connect to a service that someone hosts for you. That person or organization is the operator. "We" means the makers of Hale and, where there is one, the operator.',
      'Hale is an alpha test. It is for testing only and is not HIPAA compliant, so do not enter real health information.',
    ],
  },
  {
    title: 'Using the Services',
    paragraphs: [
      `${AGE_RULE} A parent or guardian who consents accepts these terms on the young person's behalf. Children under 13 may not use Hale.`,
      'Your account is for your own personal use, and you are responsible for keeping its password safe. When your data is kept on your computer, it is encrypted with that password, and nobody else can reset it for you.',
    ],
  },
  {
    title: 'Intellectual Property (IP)',
    paragraphs: [
      'The software, its design and its text belong to their authors. You may use them as these terms allow. Open-source components, fonts and AI models come with their own licenses, and nothing here takes away a right that those licenses give you.',
    ],
  },
  {
    title: 'Contributions',
    paragraphs: [
      'What you write, record or import stays yours. You allow us to store and process it only as needed to provide the Services to you. Add only what you have the right to add.',
      'If you choose to send us ideas or feedback, we may use them to improve Hale without owing you anything.',
    ],
  },
  {
    title: 'Payments, Trial and Refunds',
    paragraphs: [
      `${HOSTED_ONLY} Running Hale on your own computer involves no payment.`,
      'A paid subscription begins with a 30-day free trial, then renews until you cancel it. You will get a reminder at least 5 days before each renewal. Your first charge has a 14-day refund window: ask within 14 days and it is returned in full.',
      'Payments are made in US dollars (USD), by major credit or debit card or through PayPal.',
    ],
  },
  {
    title: 'SMS Messages',
    paragraphs: [
      `${HOSTED_ONLY} On your own computer, Hale sends no text messages.`,
      'If you opt in, the operator may send you up to 4 messages per month. Your carrier may charge for messages and data. Reply STOP to end them. Opting in is never a condition of using the Services.',
    ],
  },
  {
    title: 'Privacy',
    paragraphs: [
      'By default, your data is kept in an encrypted file on your computer, and Hale collects no usage statistics. It uses the network only for things you set up, such as downloading a model or a profile picture, or connecting a wearable service, a cloud model or a hosted service. What you send to another provider falls under its privacy policy.',
      'If you sign in to a hosted service, your data is kept on the operator’s server instead. The operator can read it, and chooses the model that answers your messages.',
      'You can delete your account and its data at any time from the menu. Deletion cannot be undone.',
    ],
  },
  {
    title: 'Prohibited Acts',
    paragraphs: [
      "Do not use the Services to break the law, to harm or harass anyone, or to pose as someone else. Do not try to reach another person's account or data, to disrupt a hosted service, or to spread malicious software.",
      'Do not use Hale to diagnose or treat other people, or present what it says as the advice of a clinician. An operator may suspend an account that breaks these rules.',
    ],
  },
  {
    title: 'Third-Party Links',
    paragraphs: [
      'Hale may link to websites and connect to services that others run. We do not control or endorse them, and we are not responsible for what they say or do. Their own terms apply when you use them.',
    ],
  },
  {
    title: 'Service Changes',
    paragraphs: [
      'Because Hale is being tested, features may change, pause or be withdrawn. These terms may change too, and the current version is always on this page. If you do not accept a change, stop using the Services and delete your account.',
    ],
  },
  {
    title: 'Disclaimers and Limit of Liability',
    paragraphs: [
      'What Hale says is not medical advice, diagnosis or treatment. An AI assistant can be wrong, and safety flags can miss a real danger. Nobody monitors your account. Talk to a clinician before changing a medicine or treatment, and call 911 in an emergency.',
      'The Services are provided as is and as available, without warranty of any kind, including fitness for a particular purpose.',
      'As far as the law allows, we are not liable for indirect or consequential losses, and our total liability is capped at what you paid us in the past 6 months before the claim arose.',
    ],
  },
  {
    title: 'Indemnity',
    paragraphs: [
      'If someone brings a claim against us because you broke these terms or violated their rights, you agree to cover the resulting losses and reasonable legal costs. We will tell you promptly about any such claim.',
    ],
  },
  {
    title: 'Copyright Notices (DMCA)',
    paragraphs: [
      'If you believe that material on a hosted service infringes your copyright, send its operator a notice under the Digital Millennium Copyright Act. Identify the work and the material, give your contact details and signature, state your good-faith belief that the use is not authorized, and confirm under penalty of perjury that the notice is accurate and that you may act for the owner.',
      'A person whose material was removed by mistake may send a counter-notice.',
    ],
  },
  {
    title: 'Disputes',
    paragraphs: [
      'A dispute begins with a 30-day informal period: one of us describes the problem in writing, and we both try in good faith to settle it. If that fails, it goes to binding individual arbitration, unless it qualifies for small claims court.',
      'You have a 30-day arbitration opt-out: tell the operator in writing within 30 days of first accepting these terms. The rest of the terms still apply.',
    ],
  },
  {
    title: 'Governing Law',
    paragraphs: [
      'Delaware law governs these terms, without regard to its rules on conflicts of law. You keep any consumer protections that the law where you live does not let you waive. If one part of these terms cannot be enforced, the rest still stands.',
    ],
  },
  {
    title: 'California Rights',
    paragraphs: [
      'If you live in California, you may have the right to know what personal information an operator holds about you, to correct or delete it, and to be treated no differently for asking. Hale does not sell personal information.',
      'You may take an unresolved complaint to the Complaint Assistance Unit of the California Department of Consumer Affairs.',
    ],
  },
  {
    title: 'Contact',
    paragraphs: [contactText(operatorContact, host)],
  },
];
