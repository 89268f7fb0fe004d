import { PASSWORD, ROBIN } from './people.js';
import { button, expectPath, fillFields, selectOption } from './screens.js';

export async function signUp(page, email = ROBIN.email) {
  await button(page, 'Sign Up').click();
  await fillFields(page, { Email: email, Password: PASSWORD });
  await page.getByText('I accept the terms').click();
  await button(page, 'Sign Up').click();
}

/** Takes the fictional Robin from the login page to Home, through every screen. */
export async function signUpAndOnboard(page) {
  await signUp(page);
  await onboard(page);
}

export async function onboard(page) {
  await page.getByText('I agree to the Terms and Conditions').click();
  await button(page, 'Continue').click();
  await page.getByText('The Sage Companion').click();
  await button(page, 'Continue').click();
  await button(page, 'Skip for now').click();
  const { line1, city, postal_code } = ROBIN.address;
  await fillFields(page, {
    'Full Name': ROBIN.fullName,
    'Street Address': line1,
    City: city,
    'ZIP/Postal Code': postal_code,
  });
  await selectOption(page, 'State', 'Oregon');
  await button(page, 'Complete Setup').click();
  await expectPath(page, '/main');
}
