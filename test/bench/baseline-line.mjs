import { render, Text } from 'ink';
import { createElement } from 'react';

// The smallest Ink app, which Node loads from node_modules: what a first frame would cost with no build.

render(createElement(Text, null, 'ready'));
