// Thinks for the bots of a game that is played on the device.
import { bot } from "#games/spheres/bot.ts";
import { serveBots } from "../../table/session/bot-worker.ts";

serveBots({ 1: bot });
