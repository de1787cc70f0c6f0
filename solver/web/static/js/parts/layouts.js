// Where an alphabet's letters go on the keyboard.

// Each layout under a letter that calls for it. Rows are in their script's reading order.
const LAYOUTS = {
  ı: "qwertyuıopğü asdfghjklşi zxcvbnmöç",
  a: "qwertyuiop asdfghjklñ zxcvbnm",
  и: "йцукенгшщзхъї фыівапролджэє ячсмитьбюё",
  α: "ςερτυθιοπ ασδφγηξκλ ζχψωβνμ",
  א: "פםןוטארק ףךלחיעכגדש ץתצמנהבסז",
  ة: "دجحخهعغفقثصض طكمنتالبيسش ذظزوةىرؤءئ",
};
const LONGEST_ROW = 10;

/** A familiar layout, under rows of any letters that it lacks. */
export function keyRows(letters) {
  const [, layout = ""] = Object.entries(LAYOUTS).find(([sign]) => letters.includes(sign)) ?? [];
  const familiar = layout
    .split(" ")
    .map((row) => [...row].filter((letter) => letters.includes(letter)))
    .filter((row) => row.length);
  const others = letters.filter((letter) => !familiar.flat().includes(letter));
  return [...evenRows(others), ...familiar];
}

function evenRows(letters) {
  const count = Math.ceil(letters.length / LONGEST_ROW);
  const size = Math.ceil(letters.length / count);
  return Array.from({ length: count }, (_, row) => letters.slice(row * size, (row + 1) * size));
}
