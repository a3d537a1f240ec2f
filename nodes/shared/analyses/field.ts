import type { ColumnType } from '../table/table';

interface FieldBase {
	displayName: string;
	/** One sentence, read by people in the editor and by models in a tool's schema. */
	description: string;
	required?: true;
	/** The model is offered the field only where the table has a column of this type. */
	needs?: ColumnType;
	/** Set in the editor alone, which keeps the model's schema short. */
	editorOnly?: true;
}

/** One column. With `formula`, arithmetic over columns (tip / total_bill) is taken too. */
export interface ColumnField extends FieldBase {
	kind: 'column';
	types?: readonly ColumnType[];
	formula?: true;
}

export interface ColumnsField extends FieldBase {
	kind: 'columns';
	types?: readonly ColumnType[];
}

export interface ChoiceField extends FieldBase {
	kind: 'choice';
	options: readonly string[];
	default?: string;
}

export interface NumberField extends FieldBase {
	kind: 'number';
	integer?: true;
	min?: number;
	max?: number;
	default?: number;
}

export interface BooleanField extends FieldBase {
	kind: 'boolean';
	default?: boolean;
}

/** Conditions written as those of `where` are. */
export interface ConditionsField extends FieldBase {
	kind: 'conditions';
	/** They test a figure that the analysis computes, and not the table's rows. */
	onFigures?: true;
}

export type Field =
	ColumnField | ColumnsField | ConditionsField | ChoiceField | NumberField | BooleanField;
export type Fields = Readonly<Record<string, Field>>;

type ValueOf<F extends Field> = F extends { kind: 'columns' | 'conditions' }
	? string[]
	: F extends { options: readonly (infer Option)[] }
		? Option
		: F extends { kind: 'number' }
			? number
			: F extends { kind: 'boolean' }
				? boolean
				: string;

/** The arguments that `run` receives: validated, with defaults filled in. */
export type ArgumentsOf<Fs extends Fields> = {
	[Name in keyof Fs]: Fs[Name] extends { required: true } | { default: unknown }
		? ValueOf<Fs[Name]>
		: ValueOf<Fs[Name]> | undefined;
};
