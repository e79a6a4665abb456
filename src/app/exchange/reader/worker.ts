import { expose } from 'comlink';
import { reader } from './reader';

expose(reader);
