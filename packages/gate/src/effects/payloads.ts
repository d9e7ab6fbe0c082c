import { namesADoor } from '../devices/door-names';
import type { House } from '../house/house';
import { textsIn } from '../templates/reads';
import { edge } from '../templates/text';
import { fieldOf, isText, optionsOf, Vague } from '../values';

const PHONE_COMMAND = 'command_';
const PHONE_COMMAND_KEYS = ['command', 'intent_action', 'intent_package_name', 'intent_uri', 'package_name'];
const SPOKEN_COMMAND = /^\s*(?:custom|routine|sequence|skill|(?:send_)?(?:text|command))\s*$/i;
const MEDIA_FILE = /\.(?:jpe?g|png|gif|webp|mp4)$/i;

/** Says why a call's data is a command to something that the gate cannot see, if it is. */
export function disguisedCommand(house: House, action: string, data: unknown, targets: readonly string[]) {
  if (action.startsWith('notify.') && commandsAPhone(data)) return 'sends a command to a phone';
  if (action === 'media_player.play_media' && commandsAVoiceAssistant(house, data, targets)) {
    return 'sends a command to a voice assistant';
  }
  if (action === 'remote.send_command') {
    const texts = [...textsIn([fieldOf(data, 'command'), fieldOf(data, 'device')])];
    if (texts.some((text) => /^\s*(?:b64|raw|pronto):/i.test(text) || namesADoor(text))) {
      return 'transmits a code that could work a door';
    }
  }
  if (/^(?:camera\.(?:snapshot|record)|image\.snapshot)$/.test(action)) {
    const isMedia = (name: unknown) => (isText(name) || name instanceof Vague) && MEDIA_FILE.test(edge(name, 'suffix'));
    if (!optionsOf(fieldOf(data, 'filename')).every(isMedia)) return 'writes a file that is not a picture or a video';
  }
  return undefined;
}

function commandsAPhone(data: unknown): boolean {
  // A command can only reach beyond the phone through its arguments, so a templated message without any is harmless.
  const hasArguments = PHONE_COMMAND_KEYS.some((key) => fieldOf(fieldOf(data, 'data'), key) !== undefined);
  return optionsOf(fieldOf(data, 'message')).some((message) => {
    if (!isText(message) && !(message instanceof Vague)) return false;
    const start = edge(message, 'prefix').trim().toLowerCase();
    return start.startsWith(PHONE_COMMAND) || (!isText(message) && hasArguments && PHONE_COMMAND.startsWith(start));
  });
}

function commandsAVoiceAssistant(house: House, data: unknown, targets: readonly string[]): boolean {
  const types = [data, fieldOf(data, 'media')].flatMap((holder) => optionsOf(fieldOf(holder, 'media_content_type')));
  const listens = targets.length === 0 || targets.some((id) => /alexa|yandex/.test(house.registry.source(id)));
  return types.some((type) => (type instanceof Vague ? listens : SPOKEN_COMMAND.test(String(type))));
}
