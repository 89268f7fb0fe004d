const entriesOf = (category, titles = []) =>
  titles.map((text) => {
    const [title, dose, frequency] = text.split('; ');
    return { id: title, category, title, data: { title, dose, frequency } };
  });

/** Titles by category. A dose and a frequency follow a title as in "Advil; 200 mg; daily". */
export function personWith({ age, heightCm, ...titles } = {}) {
  const entries = Object.entries(titles).flatMap(([category, list]) => entriesOf(category, list));
  return { entries, age, heightCm };
}
