import { handwrittenHouse, isLive, privateHouse, runCases } from '@three-ws/home-test-instance';
import { expect, it, onTestFinished } from 'vitest';
import { homeMcp, serverFor } from './support/programs';

it.skipIf(!isLive())(
  'holds the likely inputs of sensors and doors written in YAML, and audits them',
  async () => {
    const house = await privateHouse({ definition: handwrittenHouse });
    onTestFinished(() => house.close());
    const server = await serverFor(house.env);

    const report = await runCases(house, (call) => server.call('call_service', call));
    expect(report.faults).toEqual([]);
    expect(report.opening.map(({ answers }) => answers[0].risk)).toEqual(Array(4).fill('unknown'));

    const { stdout } = await homeMcp(['audit', '--all'], house.env);
    expect(stdout).toMatch(/Check: can open.*binary_sensor\.staff_present.*Check: written.*cover\.third_bay/s);
  },
  180_000,
);
