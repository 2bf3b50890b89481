import { defineExercise, type Scenario, SMALL_PRINT } from "@/lib/exercise";
import { textResult, toolFailure } from "../protocol";
import { bookingsTable, types } from "../tools";
import { callChecks } from "./call-checks";
import { scenario } from "./generated";
import { listChecks, wellFormed } from "./list-checks";
import {
  asking,
  type ClientWorld,
  clientWorld,
  depotDown,
  list,
  listAroundExpiry,
  pickup,
  tools,
} from "./staging";

type Drive = NonNullable<Scenario<ClientWorld>["drive"]>;

const calling =
  (...calls: [name: string, args: object][]): Drive =>
  async ({ attempt }) => {
    for (const [name, args] of calls) await attempt("call_tool", "northpost", name, args);
  };

const redirect: [string, object] = ["redirect_parcel", { tracking_id: "NP-4471", address: "5 Mill Road" }];
const fourDelays = ["a", "b", "c", "d"].map((state) => asking([], state));
const HOUR = 3_600_000;

export default defineExercise<ClientWorld>({
  title: { en: "Write an MCP client", ru: "Напишите MCP-клиент" },
  version: 2,
  tools,
  types,
  functions: ["list_tools", "call_tool"],
  scenarios: [
    {
      id: "pages",
      title: { en: "Three pages, one empty cursor", ru: "Три страницы и пустой курсор" },
      world: clientWorld(),
      drive: (driver) => list(driver, "northpost"),
    },
    {
      id: "expiry",
      title: { en: "The catalogue expires", ru: "Каталог устаревает" },
      world: clientWorld(),
      async drive(driver) {
        await list(driver, "northpost");
        await driver.sleep(30_000);
        await list(driver, "warehouse");
        await list(driver, "northpost");
        await driver.sleep(40_000);
        driver.state.updated = true;
        await list(driver, "northpost");
        await list(driver, "northpost");
      },
    },
    {
      id: "odd-pages",
      title: { en: "Empty, slow and short-lived pages", ru: "Пустые, медленные и недолговечные страницы" },
      world: clientWorld(),
      async drive(driver) {
        const catalogues = [
          [
            { size: 1, ttlMs: 20_500 },
            { size: 0, ttlMs: HOUR, cursor: "0" },
            ...["p3", "p4", "p5"].map((cursor) => ({ size: 1, ttlMs: HOUR, cursor })),
            { size: 2, ttlMs: HOUR, cursor: "p6", slow: true },
          ],
          [{ size: 0, ttlMs: HOUR }],
          [{ size: 1, ttlMs: 0 }],
          [
            { size: 1, ttlMs: HOUR },
            { size: 1, cursor: "p2" },
          ],
        ];
        for (const pages of catalogues) {
          driver.state.pages.northpost = pages;
          await listAroundExpiry(driver);
          await driver.sleep(2 * HOUR);
        }
      },
    },
    {
      id: "broken-page",
      title: { en: "A page fails", ru: "Страница не загружается" },
      world: clientWorld({ brokenPage: 1 }),
      async drive(driver) {
        await list(driver, "northpost");
        driver.state.brokenPage = undefined;
        await list(driver, "northpost");
        await driver.sleep(HOUR);
        driver.state.brokenPage = 0;
        await list(driver, "northpost");
        driver.state.brokenPage = undefined;
        await list(driver, "northpost");
      },
    },
    {
      id: "errors",
      title: { en: "Success and both kinds of error", ru: "Успех и ошибки двух видов" },
      world: clientWorld(),
      async drive(driver) {
        await calling(
          ["get_rates", { postcode: "LS1 4AP" }],
          ["get_rates", { postcode: "LS1 4AP" }],
          ["track_parcel", { tracking_id: "NP-9999" }],
          ["cancel_parcel", { tracking_id: "NP-4471" }],
        )(driver);
        const args = { address: "5 Mill Road", floor: 0, fragile: false, note: "" };
        await pickup(driver, [{ ...textResult("Booked.", "", SMALL_PRINT), isError: false }], args);
        await pickup(driver, [{ ...textResult("No address.", "Ask the customer."), isError: true }], {});
        await pickup(driver, [textResult()]);
        await pickup(driver, [depotDown]);
      },
    },
    {
      id: "old-server",
      title: { en: "No resultType, no ttlMs", ru: "Нет resultType и ttlMs" },
      world: clientWorld(),
      async drive(driver) {
        await list(driver, "warehouse");
        await driver.attempt("call_tool", "warehouse", "check_stock", { item: "kettle" });
        await driver.attempt("call_tool", "warehouse", "check_stock", {});
        driver.state.updated = true;
        await list(driver, "warehouse");
      },
    },
    {
      id: "questions",
      title: { en: "The server asks questions", ru: "Сервер задаёт вопросы" },
      world: clientWorld({ delays: 1 }),
      async drive(driver) {
        await calling(redirect, ["book_pickup", { address: "5 Mill Road" }])(driver);
        await pickup(driver, [
          asking(["fee"], "a"),
          asking(["day"]),
          asking(["day"], ""),
          textResult("Booked."),
        ]);
      },
    },
    {
      id: "declined",
      title: { en: "The user declines", ru: "Пользователь отказывается" },
      world: clientWorld({ actions: ["decline", "decline", "accept", "cancel"] }),
      async drive(driver) {
        await calling(redirect)(driver);
        await pickup(driver, [
          asking(["phone", "day"]),
          asking(["fee"], "a"),
          textResult("Left at the locker."),
        ]);
      },
    },
    {
      id: "fifth-reply",
      title: { en: "The fifth response is the final one", ru: "Пятый ответ оказывается окончательным" },
      world: clientWorld({ delays: 3 }),
      async drive(driver) {
        await calling(redirect)(driver);
        await pickup(driver, [...fourDelays, toolFailure("No courier is free.")]);
        await pickup(driver, [...fourDelays, depotDown]);
      },
    },
    {
      id: "endless",
      title: { en: "The rounds never end", ru: "Раунды не кончаются" },
      world: clientWorld({ delays: 100 }),
      async drive(driver) {
        await calling(redirect)(driver);
        await pickup(driver, Array(6).fill(asking(["day"])));
      },
    },
  ],
  generated: { count: 6, scenario },
  checks: [wellFormed, ...listChecks, ...callChecks],
  tables: [bookingsTable],
});
