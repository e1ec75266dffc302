// The editor as the panes of a maze or a scenario see it.
import type { Workbench } from '../../../../ui/editor/Workbench.js';
import type { Draft } from '../../draft/Draft.js';
import type { DraftProblem } from '../../draft/Inspector.js';

export type ScenarioBench = Workbench<Draft, DraftProblem>;
