import { openGateway } from '@three-ws/home-gateway';
import { main } from './main';

void main(openGateway);
