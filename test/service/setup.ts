import { beforeEach } from "vitest";
import { avoidMidnight, MIDNIGHT_TIMEOUT } from "../support/midnight.ts";

beforeEach(avoidMidnight, MIDNIGHT_TIMEOUT);
