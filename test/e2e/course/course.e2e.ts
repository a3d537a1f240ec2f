import { Classroom } from './classroom';
import { formTests } from './forms';
import { importTests } from './imports';
import { lessonTests } from './lessons';
import { subNodeTests } from './sub-nodes';

// One file, so that all of these share one n8n.
const room = new Classroom();
jest.setTimeout(180_000);
beforeAll(() => room.open(), 15 * 60_000);
afterEach(() => room.endScript());
afterAll(() => room.n8n.stop());

describe('on import', () => importTests(room));
describe('lesson', () => lessonTests(room));
describe('lesson', () => formTests(room));
describe('the agent', () => subNodeTests(room));
