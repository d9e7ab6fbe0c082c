import { openGateway } from '@three-ws/home-gateway';
import { main } from './main';

await main(openGateway);
