// The scenarios to start from.

import { builtInScenarios } from "../../generated/westerlies";
import { fetchFile } from "../common/module";

/** A heading, and the text of each scenario under it. */
export type Group = [string, string[]];

/** The manual's and the game's puzzles, which the build gathers. */
export async function fetchExamples(): Promise<Group[]> {
  return (await fetchFile("examples.json")).json();
}

export function builtIn(): Group {
  return ["Built in", builtInScenarios()];
}
