import { test as base } from "@playwright/test";
import { withStandIn } from "../../../resources/playwright/index.js";

export { expect } from "@playwright/test";
export const test = withStandIn(base);
