import { expect, test } from "vitest";
import { parseOrder } from "./order";

test.each(["N,E,S,W", "n, e, s, w", " N E\tS;W ", "nesw", "N → E → S → W"])("%s is an order", (text) => {
  expect(parseOrder(text)).toEqual(["N", "E", "S", "W"]);
});

test("nothing is the usual order, and a stray word is named", () => {
  expect(parseOrder(" ")).toEqual([]);
  expect(parseOrder("ne,N")).toEqual(["NE", "N"]);
  expect(() => parseOrder("N, up")).toThrow('"up" is no direction');
});
