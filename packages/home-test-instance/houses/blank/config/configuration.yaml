# Things with no behaviour. The differential test writes random scripts, automations, scenes and groups for them.
homeassistant:
  name: Blank House

logger: { default: critical }

script: !include scripts.yaml
automation: !include automations.yaml
scene: !include scenes.yaml
group: !include groups.yaml

template:
  - lock:
      - { name: K0, unique_id: k0, optimistic: true, lock: [], unlock: [], open: [] }
      - { name: K1, unique_id: k1, optimistic: true, lock: [], unlock: [] }
      - { name: K3, unique_id: k3, optimistic: true, lock: [], unlock: [] }
  - cover:
      - {
          name: G0,
          unique_id: g0,
          device_class: gate,
          <<: &moves { optimistic: true, open_cover: [], close_cover: [], set_cover_position: [] },
        }
      - { name: G1, unique_id: g1, device_class: window, <<: *moves }
      - { name: G2, unique_id: g2, device_class: garage, <<: *moves }
      - { name: V0, unique_id: v0, device_class: blind, <<: *moves }
      - { name: V1, unique_id: v1, device_class: shade, <<: *moves }
  - light:
      - { name: L0, unique_id: l0, <<: &dims { turn_on: [], turn_off: [], set_level: [] } }
      - { name: L1, unique_id: l1, <<: *dims }
      - { name: L2, unique_id: l2, <<: *dims }
      - { name: L3, unique_id: l3, <<: *dims }

alarm_control_panel:
  - { platform: manual, name: A0, unique_id: a0, code_arm_required: false, arming_time: 0 }
  - { platform: manual, name: A1, unique_id: a1, code_arm_required: false, arming_time: 0 }

cover:
  - { platform: group, name: Shades, unique_id: shades, entities: [cover.v0, cover.v1] }
  - { platform: group, name: Mixed, unique_id: mixed, entities: [cover.v1, cover.g1] }
light:
  - { platform: group, name: Pair, unique_id: pair, entities: [light.l0, light.l1] }

input_boolean: { b0, b1, b2, b3, b4 }
input_button: { p0 }
input_select:
  s0: { options: [a, b, c] }
input_number:
  n0: { min: 0, max: 10 }
input_text:
  t0: { initial: cover.v0 }
  t1: { initial: input_boolean.b0 }
  t2: { initial: "on" }
counter: { c0 }
timer:
  m0: { duration: "01:00:00" }
