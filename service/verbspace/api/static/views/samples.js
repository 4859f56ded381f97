// What a field holds before anything is typed.

const SAMPLES = {
  en: {
    word: "arrest",
    examples: "teach, teacher\nwrite, writer\nact, actor\nswim, swimmer",
    words: "dance, invent, run",
    text: "The police arrested a thief who had stolen a car. She knows the judge.",
  },
  ru: {
    word: "читать",
    examples: "делать, сделать\nрешать, решить\nписать, написать\nполучать, получить",
    words: "бросать, играть",
    text: "Мы стали печь хлеб, а он загуглил рецепт и долго читал его.",
  },
  ja: {
    word: "開ける",
    examples: "上がる, 上げる\n集まる, 集める\n残る, 残す\n動く, 動かす",
    words: "決まる, 戻る",
    text: "ドアが開いた。彼は本を開いて、静かに読み始めた。",
  },
};

export const sample = (model, name) => SAMPLES[model.language]?.[name] ?? "";
