import { type Draw, type Localized, listTexts } from "@/lib/exercise";
import { crash, type Step } from "../desk";
import { type Company, delivered, refusal } from "./deliveries";

const toolOf: Record<Step, string> = {
  refund: "issue_refund",
  task: "create_task",
  email: "send_email",
  track: "track_shipment",
  postage: "issue_refund",
};

const companyTitles: Record<Company, Localized | undefined> = {
  none: undefined,
  redelivery: { en: "started again three days later", ru: "повтор через три дня" },
  neighbour: { en: "another run beside it", ru: "рядом идёт другой запуск" },
  sameTicket: { en: "then a new run with the same ticket", ru: "затем новый запуск с тем же обращением" },
};

const keysOf = <Key extends string>(record: Record<Key, unknown>) => Object.keys(record) as Key[];

export const generated = {
  count: 10,
  scenario(draw: Draw) {
    const turns = draw.list(0, 5, () => draw.list(1, 2, () => draw.pick(keysOf(toolOf))));
    const used = turns.flat().map((step) => toolOf[step]);
    const targets = ["model", "store_put", ...used];
    const crashes = draw.list(0, 3, () => {
      const tool = draw.pick(targets);
      const uses = used.filter((name) => name === tool).length || turns.length + 1;
      return { tool, at: draw.pick(["after", "before"] as const), skip: draw.int(0, uses - 1) };
    });
    const failing = draw.flag(0.3) ? used[0] : undefined;
    const blocks = draw.pick([1, 2, 0] as const);
    const company = draw.pick(keysOf(companyTitles));
    const calls = turns.map((steps) => steps.map((step) => toolOf[step]).join(" + ")).join(" → ");
    return {
      title: listTexts([
        calls || { en: "No calls", ru: "Без вызовов" },
        ...crashes.map(({ tool, at, skip }) => ({
          en: `a crash ${at} ${tool} #${skip + 1}`,
          ru: `падение ${at === "after" ? "после" : "до"} ${tool} № ${skip + 1}`,
        })),
        failing && { en: `${failing} fails once`, ru: `разовый сбой ${failing}` },
        blocks !== 1 && {
          en: `text blocks in the answer: ${blocks}`,
          ru: `текстовых блоков в ответе: ${blocks}`,
        },
        companyTitles[company],
      ]),
      ...delivered({
        plan: { turns, blocks },
        company,
        faults: [
          ...crashes.map(({ at, tool, skip }) => crash(at, tool, skip)),
          ...(failing ? [refusal(failing)] : []),
        ],
      }),
    };
  },
};
