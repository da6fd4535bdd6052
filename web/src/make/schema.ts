// What the editor completes, from the schema that other XML editors use.

import type { AttrSpec, ElementSpec } from "@codemirror/lang-xml";
import address from "../../../assets/scenario.xsd?url";
import { fetchFile } from "../common/module";
import { openValue } from "./completion";

export async function fetchElements(): Promise<ElementSpec[]> {
  const xsd = await (await fetchFile(address)).text();
  const schema = new DOMParser().parseFromString(xsd, "application/xml").documentElement;
  return definitions(schema, "element").map((element) => ({
    name: nameOf(element),
    top: nameOf(element) === "scenario",
    children: [element, ...referredTo(element, "group")]
      .flatMap((holder) => referredTo(holder, "element"))
      .map(nameOf),
    attributes: [element, ...referredTo(element, "attributeGroup")]
      .flatMap((holder) => all(holder, "attribute"))
      .map(attribute),
    completion: { info: explanation(element) },
  }));
}

function attribute(element: Element): AttrSpec {
  return {
    name: nameOf(element),
    values: words(element, element.getAttribute("type") ?? ""),
    completion: { info: explanation(element), apply: openValue },
  };
}

/** The words that a simple type allows, through any unions. */
function words(user: Element, type: string): string[] {
  return definitions(user, `simpleType[name="${type}"]`).flatMap((definition) => [
    ...all(definition, "enumeration").map((word) => word.getAttribute("value") ?? ""),
    ...all(definition, "union")
      .flatMap((union) => union.getAttribute("memberTypes")?.split(" ") ?? [])
      .flatMap((member) => words(user, member)),
  ]);
}

/** The definitions of this `kind` to which `holder` refers. */
function referredTo(holder: Element, kind: string): Element[] {
  const names = all(holder, `${kind}[ref]`).map((use) => use.getAttribute("ref"));
  return definitions(holder, kind).filter((found) => names.includes(nameOf(found)));
}

/** The top-level definitions that match `selector`, in the schema of which `part` is a part. */
function definitions(part: Element, selector: string): Element[] {
  return all(part.ownerDocument.documentElement, `:scope > ${selector}`);
}

function explanation(element: Element): string | undefined {
  return element.querySelector(":scope > annotation")?.textContent?.replace(/\s+/g, " ").trim();
}

function all(within: Element, selector: string): Element[] {
  return Array.from(within.querySelectorAll(selector));
}

function nameOf(element: Element): string {
  return element.getAttribute("name") ?? "";
}
