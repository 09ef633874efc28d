import { Box, render, Text, useInput, useStdout } from 'ink';
import { useState } from 'react';

// A minimal full-screen menu on Ink's defaults: what a key would cost without source/terminal.

function Menu() {
  const { stdout } = useStdout();
  const [marked, setMarked] = useState(0);
  useInput(() => setMarked((marked + 1) % 5));
  return (
    <Box width={stdout.columns} height={stdout.rows} borderStyle="round" flexDirection="column">
      {[0, 1, 2, 3, 4].map((entry) => (
        <Text key={entry}>{`${entry === marked ? '>' : ' '} Entry ${entry + 1}`}</Text>
      ))}
    </Box>
  );
}

render(<Menu />);
