// 'graze/vite': the plug-in for a project that has Vite already.
import type declared from '../web/types/vite.d.ts';
import { plugins } from './plugin/index.ts';

const graze: typeof declared = ({ games } = {}) => plugins({ games });

export default graze;
