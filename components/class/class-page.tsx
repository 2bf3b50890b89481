import { getTranslations } from "next-intl/server";
import { Header } from "@/components/course/header";
import type { Course } from "@/lib/content/course";
import { practiceItems } from "@/lib/content/practice-items";
import { gradedExercises } from "@/lib/exercise/graded";
import type { Locale } from "@/lib/i18n/locale";
import { textIn } from "@/lib/i18n/text";
import { ClassBoard } from "./class-board";

export async function ClassPage({ course, locale }: { course: Course; locale: Locale }) {
  const t = await getTranslations("class");
  const byLesson = await Promise.all(
    course.lessons.map((lesson) => gradedExercises(lesson.slug, practiceItems(lesson))),
  );
  const exercises = byLesson.flatMap((graded, lesson) =>
    graded.map(({ id, exercise }, index) => ({
      id,
      version: exercise.version ?? 1,
      library: exercise.library,
      title: textIn(exercise.title, locale),
      number: graded.length > 1 ? `${lesson + 1}.${index + 1}` : String(lesson + 1),
    })),
  );
  return (
    <>
      <Header />
      <main id="content" className="mx-auto max-w-6xl px-4 py-10 sm:px-8 sm:py-14">
        <h1 className="font-bold text-3xl tracking-tight sm:text-4xl">{t("title")}</h1>
        <p className="mt-3 mb-8 max-w-2xl text-pretty text-muted sm:text-lg">{t("lead")}</p>
        <ClassBoard exercises={exercises} />
      </main>
    </>
  );
}
