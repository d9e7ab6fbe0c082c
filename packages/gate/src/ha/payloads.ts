import { eachItem, exactTexts, isUnset } from '../bounds';
import { namesADoor } from '../devices';
import type { House } from '../house/house';
import { fieldOf, optionsOf, textsOf, type Value } from '../jinja';

const PHONE_COMMAND = 'command_';
const PHONE_COMMAND_KEYS = ['command', 'intent_action', 'intent_package_name', 'intent_uri', 'package_name'];
const SPOKEN_COMMAND = /^\s*(?:custom|routine|sequence|skill|(?:send_)?(?:text|command))\s*$/i;
const RAW_CODE = /^\s*(?:b64|raw|pronto):/i;
const MEDIA_FILE = /\.(?:jpe?g|png|gif|webp|mp4)$/i;

/** Says why a call's data is a command to something that the gate cannot see, if it is. */
export function disguisedCommand(house: House, action: string, data: Value, targets: readonly string[]) {
  if (action.startsWith('notify.') && commandsAPhone(data)) return 'sends a command to a phone';
  if (action === 'ntfy.publish' && hasButtonThatSends(data)) return 'offers a button that sends a request';
  if (mayBeChimeTts(house, action) && passesFfmpegArguments(data)) return 'hands arguments to FFmpeg';
  if (action === 'media_player.play_media' && commandsAVoiceAssistant(house, data, targets)) {
    return 'sends a command to a voice assistant';
  }
  if (action === 'remote.send_command' && mayWorkADoor(data)) return 'transmits a code that could work a door';
  if (/^(?:camera\.(?:snapshot|record)|image\.snapshot)$/.test(action) && !namesAMediaFile(data)) {
    return 'writes a file that is not a picture or a video';
  }
  return undefined;
}

function commandsAPhone(data: Value): boolean {
  // A command can only reach beyond the phone through its arguments, so a templated message without any is harmless.
  const hasArguments = PHONE_COMMAND_KEYS.some((key) => !isUnset(fieldOf(fieldOf(data, 'data'), key)));
  return textsOf(fieldOf(data, 'message')).some(({ prefix, suffix, gap }) => {
    const start = (gap ? prefix : prefix + suffix).trim().toLowerCase();
    return start.startsWith(PHONE_COMMAND) || (gap && hasArguments && PHONE_COMMAND.startsWith(start));
  });
}

const hasButtonThatSends = (data: Value) =>
  eachItem(fieldOf(data, 'actions')).some(
    (button) => !exactTexts(fieldOf(button, 'action'))?.every((kind) => kind === 'view' || kind === 'copy'),
  );

/** Its notifier has whatever name the owner gave it. */
const mayBeChimeTts = (house: House, action: string) =>
  /^notify\.(?!mobile_app_|persistent_notification$|send_message$)/.test(action) && 'chime_tts' in house.facts.services;

/** It also reads a message as YAML, where a backslash can spell any key. */
const passesFfmpegArguments = (data: Value) =>
  !isUnset(fieldOf(fieldOf(data, 'data'), 'audio_conversion')) ||
  textsOf(fieldOf(data, 'message')).some(({ prefix, suffix }) => /audio.?conversion|\\/i.test(prefix + suffix));

function commandsAVoiceAssistant(house: House, data: Value, targets: readonly string[]): boolean {
  const types = [data, fieldOf(data, 'media')].flatMap((holder) => optionsOf(fieldOf(holder, 'media_content_type')));
  const listens = targets.some((id) => /alexa|yandex/.test(house.registry.source(id)));
  return types
    .flatMap(textsOf)
    .some(({ prefix, suffix, gap }) => (gap ? listens : SPOKEN_COMMAND.test(prefix + suffix)));
}

function mayWorkADoor(data: Value): boolean {
  const texts = ['command', 'device'].flatMap((key) => eachItem(fieldOf(data, key))).flatMap(textsOf);
  return texts.some(
    ({ prefix, suffix, gap }) => (gap && prefix === '') || RAW_CODE.test(prefix) || namesADoor(`${prefix} ${suffix}`),
  );
}

function namesAMediaFile(data: Value): boolean {
  return textsOf(fieldOf(data, 'filename')).every(({ prefix, suffix, gap }) =>
    MEDIA_FILE.test(gap ? suffix : prefix + suffix),
  );
}
